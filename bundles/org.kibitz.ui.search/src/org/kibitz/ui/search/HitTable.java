package org.kibitz.ui.search;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Dates;
import org.kibitz.notation.table.GameTable;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameId;
import org.kibitz.ui.Host;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.widgets.LongTable;
import org.kibitz.ui.widgets.Swt;

/**
 * The first hits of a search. Selecting one puts it on the board, from a tab of all those listed.
 */
final class HitTable {
  private static final Column GAME = Column.text("game", "Game", 30);
  private static final Column RESULT = Column.text("result", "Result", 10);
  private static final Column YEAR = Column.number("year", "Year", 4);

  private final Desk desk;
  private final LongTable table;
  private List<Row> rows = List.of();

  private record Row(TableInput.OfHits tab, int row) {
    GameId id() {
      return GameId.of(tab.games(), row);
    }

    /** Of a kind's texts, the two sides and the result come first. */
    String cell(Column column) {
      if (column == YEAR) {
        int year = Dates.year(String.join(" ", cells(Column.Type.DATE)));
        return year == 0 ? "" : Integer.toString(year);
      }
      List<String> texts = cells(Column.Type.TEXT);
      if (column == RESULT) {
        return texts.get(2);
      }
      List<String> sides = texts.stream().limit(2).filter(Predicate.not(String::isEmpty)).toList();
      return sides.isEmpty()
          ? id().file().getFileName() + " #" + id().number()
          : String.join(" – ", sides);
    }

    private List<String> cells(Column.Type type) {
      GameTable games = tab.games().table();
      List<Column> columns = games.columns();
      return IntStream.range(0, columns.size())
          .filter(column -> columns.get(column).type() == type && columns.get(column).isShown())
          .mapToObj(column -> games.text(row, column))
          .toList();
    }
  }

  HitTable(Composite parent, Desk desk) {
    this.desk = desk;
    table = new LongTable(parent, "Games found");
    table.addListener(SWT.Selection, _ -> open());
    table.addListener(SWT.DefaultSelection, _ -> desk.host().showPart(Host.BOARD, true));
  }

  Control control() {
    return table;
  }

  /** Lists the hits, and keeps the selected game selected if it is among them. */
  void show(List<TableInput.OfHits> tabs) {
    GameId kept = table.lead() < 0 ? null : rows.get(table.lead()).id();
    List<Row> next =
        tabs.stream()
            .flatMap(tab ->
                IntStream.range(0, tab.games().table().size()).mapToObj(row -> new Row(tab, row)))
            .toList();
    rows = next;
    table.setColumns(List.of(GAME, RESULT, YEAR));
    table.setRows(
        next.size(),
        (index, column) -> next.get(index).cell(column),
        kept == null ? -1 : next.stream().map(Row::id).toList().indexOf(kept));
    Swt.show(table, !next.isEmpty());
  }

  void openFirst() {
    table.select(0);
  }

  private void open() {
    Row row = rows.get(table.lead());
    desk.open(row.tab(), true).select(row.id());
    table.setFocus();
  }
}
