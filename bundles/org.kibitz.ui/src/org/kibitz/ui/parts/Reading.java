package org.kibitz.ui.parts;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.kibitz.notation.GameList;

/** One filling of a table, in the background. It owns the list of games until it is closed. */
interface Reading extends Closeable {
  /** The games so far, once there is a list. */
  Optional<GameList> games();

  /** Whether the list has stopped growing. */
  boolean isDone();

  /** How far it has come. */
  int percent();

  /** Why it stopped short; empty if it did not. */
  String failure();

  /** Whether reading again could give something else. It may ask the disk. */
  boolean isStale() throws IOException;
}
