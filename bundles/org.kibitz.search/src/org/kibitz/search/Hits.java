package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameList;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;

/**
 * The hits of one kind, as a table of games like any other. A game is read straight from its place
 * in its file, and reading fails if the file has changed since it was indexed.
 */
public final class Hits implements GameList, Closeable {
  /** Opening a packed file unpacks it, so the latest few stay open. */
  private static final int MAX_OPEN_FILES = 16;

  private final GameKinds kinds;
  private final GameKind kind;
  private final GameTable table;
  private final Origin[] origins;
  private final int[] numbers;
  private final int[] plies;
  private final LinkedHashMap<String, GameFile> open = new LinkedHashMap<>();

  Hits(
      GameKinds kinds,
      GameKind kind,
      GameTable table,
      Origin[] origins,
      int[] numbers,
      int[] plies) {
    this.kinds = kinds;
    this.kind = kind;
    this.table = table;
    this.origins = origins;
    this.numbers = numbers;
    this.plies = plies;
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
    return origins[row].path();
  }

  @Override
  public int number(int row) {
    return numbers[row];
  }

  @Override
  public int openingPly(int row) {
    return plies[row];
  }

  @Override
  public synchronized Game read(int row) throws IOException {
    return opened(origins[row]).read(place(row));
  }

  @Override
  public synchronized void write(int[] rows, GameWriter writer) throws IOException {
    for (int at = 0; at < rows.length; ) {
      Origin origin = origins[rows[at]];
      var places = new ArrayList<Place>();
      while (at < rows.length && origins[rows[at]] == origin) {
        places.add(place(rows[at++]));
      }
      writer.write(opened(origin), places);
    }
  }

  private Place place(int row) {
    Place listed = table.place(row);
    return new Place(numbers[row], listed.offset(), listed.context());
  }

  private GameFile opened(Origin origin) throws IOException {
    origin.requireUnchanged();
    GameFile file =
        open.containsKey(origin.key())
            ? open.remove(origin.key())
            : origin.open(kinds, Progress.NONE);
    open.put(origin.key(), file);
    if (open.size() > MAX_OPEN_FILES) {
      open.pollFirstEntry().getValue().close();
    }
    return file;
  }

  /** Lets go of the files that reading has opened. The list can still be used. */
  @Override
  public synchronized void close() throws IOException {
    while (!open.isEmpty()) {
      open.pollFirstEntry().getValue().close();
    }
  }
}
