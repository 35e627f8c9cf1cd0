package org.kibitz.notation;

import java.io.IOException;
import java.nio.file.Path;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;

/** Games of one kind with their table: a file, or the hits of a search. Any thread may use it. */
public interface GameList {
  /** The column that names each game's file, in a list of games from several. */
  Column FILE = Column.text("file", "File", 16);

  /** The kind of all its games. */
  GameKind kind();

  /** The table, which may still be growing. */
  GameTable table();

  /** The file that holds the game of a row. */
  Path file(int row);

  /** The number of a row's game in its file, from 1. */
  int number(int row);

  /** Reads and replays the game of a row. */
  Game read(int row) throws IOException;

  /** Gives the games of some rows to a writer, in that order. */
  default void write(int[] rows, GameWriter writer) throws IOException {
    for (int row : rows) {
      writer.write(read(row));
    }
  }

  /** The ply of the main line at which a row's game opens. */
  default int openingPly(int row) {
    return 0;
  }
}
