package org.kibitz.search;

import java.io.IOException;
import java.nio.file.Path;
import org.kibitz.notation.io.Progress;

/** Hears how an update goes, on the thread that runs it. Its progress counts bytes of files. */
public interface UpdateListener extends Progress {
  /** A file cannot be searched, which has not stopped the others. */
  void failed(IOException failure);

  /** Another program is updating the index, and this update waits until that is done. */
  default void waiting() {}

  /** The index was damaged or of another version, and is being made again. */
  default void rebuilding() {}

  /** A new or changed file is about to be read: for its words, and again for queries. */
  default void reading(Path file) {}

  /** A search may now give other hits than before. */
  default void published() {}
}
