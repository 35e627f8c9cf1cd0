package org.kibitz.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One page of the viewer. All its methods run on the thread that draws. */
interface Screen extends Closeable {
  /** Draws everything but the line of keys. */
  void draw(Frame frame);

  /** The keys that work now. */
  List<Shortcut> shortcuts();

  /** The field that takes typing now, if any. */
  default Optional<Prompt> prompt() {
    return Optional.empty();
  }

  /** Another screen now lies over it, and may show one of its games. */
  default void covered() {}

  /** Stops its work and closes its files, once it has left the stage. */
  @Override
  default void close() throws IOException {}
}
