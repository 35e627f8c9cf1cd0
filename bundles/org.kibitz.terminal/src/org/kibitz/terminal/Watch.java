package org.kibitz.terminal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.kibitz.notation.io.Stamp;

/** Tells whether a file has been changed, removed or put back since a moment. */
final class Watch {
  private final Path file;
  private final Optional<Stamp> then;

  Watch(Path file) {
    this.file = file;
    this.then = now();
  }

  boolean hasChanged() {
    return !now().equals(then);
  }

  private Optional<Stamp> now() {
    try {
      return Optional.of(Stamp.of(file));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
