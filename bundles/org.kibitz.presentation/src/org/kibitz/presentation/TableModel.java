package org.kibitz.presentation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.kibitz.notation.GameList;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.RowFilter;
import org.kibitz.notation.table.RowOrder;

/** A list of games as every front end shows it: its columns and cells, filtered and sorted. */
public final class TableModel {
  /** The first column of every table: the game's number in its file. */
  public static final Column NUMBER = Column.number("game", "#", 4);

  private final GameList games;
  private final List<Column> columns;
  private final Map<Column, RowOrder> orders = new ConcurrentHashMap<>();
  private Map<Filter, String> typed = Map.of();
  private RowFilter filter;
  private int[] passed = {};
  private int passedCount;
  private int tested;

  /** A model of a list, which may still be growing. */
  public TableModel(GameList games) {
    this.games = games;
    var shown = games.table().columns().stream().filter(Column::isShown);
    this.columns = Stream.concat(Stream.of(NUMBER), shown).toList();
    this.filter = new RowFilter(games.table(), typed);
  }

  /** The list. */
  public GameList games() {
    return games;
  }

  /** The columns to show. */
  public List<Column> columns() {
    return columns;
  }

  /** The text of a cell, empty if it is blank. It is the file's text, and may hold anything. */
  public String cell(int row, Column column) {
    GameTable table = games.table();
    return column.equals(NUMBER)
        ? Integer.toString(games.number(row))
        : table.text(row, table.columns().indexOf(column));
  }

  /**
   * The rows so far that meet the criteria. With unchanged filters only new rows are tested. It
   * takes tens of milliseconds for a million rows, so call it off the thread that draws.
   *
   * @throws IllegalArgumentException if a filter cannot use its text; the message says why
   */
  public synchronized ShownRows show(Criteria criteria) {
    if (!criteria.typed().equals(typed)) {
      filter = new RowFilter(games.table(), criteria.typed());
      typed = criteria.typed();
      passed = new int[0];
      passedCount = 0;
      tested = 0;
    }
    testNewRows();
    Column column = criteria.sortedBy();
    if (column.equals(NUMBER)) {
      // Earlier results share this array, and never look at what is appended to it.
      return new ShownRows(criteria.descending() ? reversed() : passed, passedCount, tested);
    }
    int[] sorted = order(column).sort(passed, passedCount, criteria.descending());
    return new ShownRows(sorted, passedCount, tested);
  }

  /** Does ahead of time what would slow the first sort by each column, and holds up no filter. */
  public void prepareOrders(Progress progress) {
    for (Column column : columns.subList(1, columns.size())) {
      progress.checkCancelled();
      order(column).prepare();
    }
  }

  private RowOrder order(Column column) {
    GameTable table = games.table();
    return orders.computeIfAbsent(column, c -> new RowOrder(table, table.columns().indexOf(c)));
  }

  private void testNewRows() {
    int total = games.table().size();
    for (int row = tested; row < total; row++) {
      if (filter.test(row)) {
        if (passedCount == passed.length) {
          // With no filter every row passes, and doubling would leave as much again as garbage.
          int expected = filter.keepsAll() ? total : 0;
          passed = Arrays.copyOf(passed, Math.max(expected, 2 * passedCount + 1));
        }
        passed[passedCount++] = row;
      }
    }
    tested = total;
  }

  private int[] reversed() {
    int[] rows = new int[passedCount];
    Arrays.setAll(rows, index -> passed[passedCount - 1 - index]);
    return rows;
  }
}
