package org.kibitz.cli;

import java.util.List;
import java.util.function.IntFunction;
import org.kibitz.notation.GameList;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.TableModel;

/** The rows of a table that a command has chosen, all of one kind of game. */
record Listing(TableModel model, ShownRows rows) {
  /** Gives a column's cell by its place among the rows. The column is looked up only once. */
  IntFunction<String> cells(Column column) {
    GameList games = model.games();
    if (column.equals(GameList.FILE)) {
      return index -> games.file(rows.row(index)).toString();
    }
    if (column.equals(TableModel.NUMBER)) {
      return index -> model.cell(rows.row(index), column);
    }
    int place = games.table().columns().indexOf(column);
    return index -> games.table().text(rows.row(index), place);
  }

  List<IntFunction<String>> cells(List<Column> columns) {
    return columns.stream().map(this::cells).toList();
  }
}
