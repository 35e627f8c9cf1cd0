package org.kibitz.ui.parts;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.kibitz.notation.GameList;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.TableModel;
import org.kibitz.ui.GameId;
import org.kibitz.ui.Latest;
import org.kibitz.ui.widgets.LongTable;
import org.kibitz.workspace.Jobs;

/** The rows of one list of games under its filters: what is shown, and which row is chosen. */
final class GameGrid {
  private final FilterBar bar;
  private final LongTable table;
  private final Latest arranging;
  private final Runnable changed;
  private @Nullable TableModel model;
  private Criteria criteria = Criteria.ALL;
  private Criteria shownBy = Criteria.ALL;
  private ShownRows shown = ShownRows.NONE;
  private String refusal = "";
  private boolean busy;
  private boolean grown;

  private boolean complete;

  /** The game to select once it is shown. */
  private @Nullable GameId wanted;

  /** Adds a bar and a table to a parent with a grid layout; {@code changed} hears of new rows. */
  GameGrid(Composite parent, Runnable changed) {
    this.changed = changed;
    bar =
        new FilterBar(
            parent, (filter, text) -> arrange(criteria.filtered(filter, text)), this::focus);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    table = new LongTable(parent, "Games");
    GridDataFactory.fillDefaults().grab(true, true).applyTo(table);
    table.onHeading(this::sort);
    table.addListener(SWT.Selection, _ -> wanted = null);
    arranging = new Latest(table, "Filter and sort games");
  }

  FilterBar bar() {
    return bar;
  }

  LongTable table() {
    return table;
  }

  private void focus() {
    table.setFocus();
  }

  Optional<GameList> games() {
    return model instanceof TableModel current ? Optional.of(current.games()) : Optional.empty();
  }

  ShownRows shown() {
    return shown;
  }

  /** Why a filter's text cannot be used; empty if it can. */
  String refusal() {
    return refusal;
  }

  /** Whether the rows shown are about to be replaced. */
  boolean isBusy() {
    return busy;
  }

  /** The row that the keyboard is on, or -1. */
  int row() {
    return table.lead() < 0 ? -1 : shown.row(table.lead());
  }

  /** Shows no list, but keeps the filters for the next if asked. */
  void clear(boolean keepCriteria) {
    arranging.cancel();
    busy = false;
    if (!keepCriteria) {
      wanted = null;
    } else if (wanted == null && row() >= 0) {
      wanted = GameId.of(games().orElseThrow(), row());
    }
    complete = false;
    model = null;
    shown = ShownRows.NONE;
    table.setRows(0, (_, _) -> "", -1);
    criteria = keepCriteria ? criteria : Criteria.ALL;
  }

  /** Shows a list, or more of the same one; {@code all} says that it has stopped growing. */
  void update(GameList games, boolean all) {
    complete = all;
    if (model == null) {
      var next = new TableModel(games);
      model = next;
      if (criteria.equals(Criteria.ALL)) {
        table.setColumns(next.columns());
        bar.setFilters(games.kind());
      }
    }
    // Starting again on each batch of rows would never let a slow sort finish.
    grown = busy;
    if (!busy) {
      arrange(criteria);
    }
    if (all && model instanceof TableModel whole) {
      Jobs.quiet("Prepare to sort", whole::prepareOrders).schedule();
    }
  }

  void select(GameId game) {
    wanted = game;
    TableModel current = model;
    if (current != null) {
      if (!criteria.typed().isEmpty() && shown.indexOf(game.rowIn(current.games())) < 0) {
        bar.setFilters(current.games().kind());
        criteria = criteria.unfiltered();
      }
      arrange(criteria);
    }
  }

  /** The columns that rows can be sorted by. */
  List<Column> columns() {
    TableModel current = model;
    return current == null ? List.of() : current.columns();
  }

  /** Sorts by a column, or reverses its order. */
  void sort(Column column) {
    Criteria next = criteria.sorted(column);
    table.showSort(column, next.descending());
    arrange(next);
  }

  /** A column has no room for a file's whole path. */
  private static String cell(TableModel model, int row, Column column) {
    return column.equals(GameList.FILE)
        ? String.valueOf(model.games().file(row).getFileName())
        : model.cell(row, column);
  }

  /** The rows that meet some criteria; {@code last} says that the list had stopped growing. */
  private record Arranged(ShownRows rows, String refusal, boolean last) {}

  private void arrange(Criteria next) {
    criteria = next;
    TableModel current = model;
    if (current == null) {
      return;
    }
    busy = true;
    boolean last = complete;
    arranging.start(
        _ -> {
          try {
            return new Arranged(current.show(next), "", last);
          } catch (IllegalArgumentException e) {
            var none = current.show(Criteria.ALL).none();
            return new Arranged(none, String.valueOf(e.getMessage()), last);
          }
        },
        arranged -> show(current, next, arranged),
        message -> show(current, next, new Arranged(shown.none(), message, last)));
  }

  private void show(TableModel current, Criteria by, Arranged arranged) {
    ShownRows rows = arranged.rows();
    int lead = table.lead();
    int kept = row();
    boolean sameStart =
        by.equals(shownBy) && lead >= 0 && lead < rows.size() && rows.row(lead) == kept;
    int found = wanted instanceof GameId sought ? rows.indexOf(sought.rowIn(current.games())) : -1;
    if (found >= 0 || arranged.last()) {
      wanted = null;
    }
    boolean reordered = !by.unfiltered().equals(shownBy.unfiltered());
    shown = rows;
    shownBy = by;
    refusal = arranged.refusal();
    LongTable.Cells cells = (index, column) -> cell(current, rows.row(index), column);
    if (found >= 0) {
      table.setRows(rows.size(), cells, found);
    } else if (sameStart || lead < 0 && wanted != null) {
      table.grow(rows.size(), cells);
    } else {
      table.setRows(rows.size(), cells, rows.size() == 0 ? -1 : Math.max(0, rows.indexOf(kept)));
    }
    if (reordered) {
      table.scrollTo(0);
    }
    busy = false;
    if (grown) {
      grown = false;
      arrange(criteria);
    }
    changed.run();
  }
}
