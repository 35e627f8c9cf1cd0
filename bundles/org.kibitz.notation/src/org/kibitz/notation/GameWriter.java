package org.kibitz.notation;

import java.io.IOException;

/** Writes games of one kind as one document. */
public interface GameWriter {
  /** Adds a game. */
  void write(Game game) throws IOException;

  /** Adds some rows of a list. A writer may have a quicker way than to read each game in full. */
  default void write(GameList games, int[] rows) throws IOException {
    for (int row : rows) {
      write(games.read(row));
    }
  }

  /** Ends the document, and leaves its stream open. */
  default void finish() throws IOException {}
}
