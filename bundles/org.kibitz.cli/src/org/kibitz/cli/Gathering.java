package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameList;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;
import org.kibitz.presentation.ShownRows;

/** The cells of games of one kind from several files, as one table that outlasts the open files. */
final class Gathering implements GameList {
  private static final Column NUMBER = Column.number("number", "", 0);

  private final GameKind kind;
  private final GameTable table;
  private final RowWriter writer;
  private final int fileColumn;
  private final int numberColumn;

  Gathering(GameKind kind) {
    this.kind = kind;
    var columns = new ArrayList<>(kind.columns());
    columns.addAll(List.of(FILE, NUMBER));
    fileColumn = columns.indexOf(FILE);
    numberColumn = columns.indexOf(NUMBER);
    table = new GameTable(columns);
    writer = new RowWriter(table);
  }

  /** Adds rows of a scanned file. */
  void add(GameFile file, ShownRows rows) {
    String name = file.source().path().toString();
    for (int index = 0; index < rows.size(); index++) {
      int row = rows.row(index);
      for (int column = 0; column < fileColumn; column++) {
        writer.cell(column, file.table().text(row, column));
      }
      Place place = file.table().place(row);
      writer.text(fileColumn, name);
      writer.number(numberColumn, place.number());
      writer.add(place.offset(), place.context());
    }
  }

  @Override
  public GameKind kind() {
    return kind;
  }

  @Override
  public GameTable table() {
    return table;
  }

  @Override
  public Path file(int row) {
    return Path.of(table.text(row, fileColumn));
  }

  @Override
  public int number(int row) {
    return Integer.parseInt(table.text(row, numberColumn));
  }

  @Override
  public Game read(int row) throws IOException {
    throw new FileProblem(file(row), "the file is no longer open");
  }
}
