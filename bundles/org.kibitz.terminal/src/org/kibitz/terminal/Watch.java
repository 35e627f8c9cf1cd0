package org.kibitz.terminal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.kibitz.notation.io.Stamp;

/** Tells whether a file has been changed, removed or put back since a moment. */
record Watch(Path file, Optional<Stamp> then) {
  /** Watches from now on. */
  Watch(Path file) {
    this(file, stamp(file));
  }

  boolean hasChanged() {
    return !stamp(file).equals(then);
  }

  private static Optional<Stamp> stamp(Path file) {
    try {
      return Optional.of(Stamp.of(file));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
