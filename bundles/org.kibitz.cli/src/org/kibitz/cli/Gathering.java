package org.kibitz.presentation;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameList;
import org.kibitz.notation.GameReader;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/**
 * Games of one kind picked from several files, as one list with a column for the file. One thread
 * adds while any reads. It keeps the files' readers but not their tables, and closes their sources.
 */
public final class Gathering implements GameList, Closeable {
  private static final Column ORIGIN = Column.number("origin", "", 0);
  private static final Column NUMBER = Column.number("number", "", 0);

  private final GameKind kind;
  private final GameTable table;
  private final RowWriter writer;
  private final int fileColumn;
  private final List<Origin> origins = Collections.synchronizedList(new ArrayList<>());

  private record Origin(Source source, GameReader reader) {}

  /** An empty list. */
  public Gathering(GameKind kind) {
    this.kind = kind;
    var columns = new ArrayList<>(kind.columns());
    fileColumn = columns.size();
    columns.addAll(List.of(FILE, ORIGIN, NUMBER));
    table = new GameTable(columns);
    writer = new RowWriter(table);
  }

  /** Adds rows of a scanned file, and takes over closing it. */
  public void add(GameFile file, ShownRows rows) {
    origins.add(new Origin(file.source(), file.reader()));
    String name = file.source().path().toString();
    for (int index = 0; index < rows.size(); index++) {
      int row = rows.row(index);
      for (int column = 0; column < fileColumn; column++) {
        writer.cell(column, file.table().text(row, column));
      }
      Place place = file.table().place(row);
      writer.text(fileColumn, name);
      writer.number(fileColumn + 1, origins.size() - 1);
      writer.number(fileColumn + 2, place.number());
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
    return origin(row).source().path();
  }

  @Override
  public int number(int row) {
    return Integer.parseInt(table.text(row, fileColumn + 2));
  }

  @Override
  public Game read(int row) throws IOException {
    Place place = table.place(row);
    return origin(row).reader().read(new Place(number(row), place.offset(), place.context()));
  }

  private Origin origin(int row) {
    return origins.get(Integer.parseInt(table.text(row, fileColumn + 1)));
  }

  @Override
  public void close() throws IOException {
    for (Origin origin : List.copyOf(origins)) {
      origin.source().close();
    }
  }
}
