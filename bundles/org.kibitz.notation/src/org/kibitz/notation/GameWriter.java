package org.kibitz.notation;

import java.io.IOException;

/** Writes games of one kind as one document. */
public interface GameWriter {
  /** Adds a game. */
  void write(Game game) throws IOException;

  /** Ends the document, and leaves its stream open. */
  default void finish() throws IOException {}
}
