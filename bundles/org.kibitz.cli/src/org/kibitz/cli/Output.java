package org.kibitz.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.kibitz.notation.io.AtomicFile;

/** The file that {@code -o} names. */
final class Output {
  /** What goes into it. */
  interface Content {
    /** Writes to a stream that it leaves open, and tells whether the result is worth keeping. */
    boolean write(OutputStream out) throws IOException;
  }

  private Output() {}

  static Option option() {
    return Option.builder("o")
        .longOpt("output")
        .hasArg()
        .argName("FILE")
        .desc("Write to a file (default: standard output)")
        .get();
  }

  /** The file, or none for standard output. */
  static Optional<Path> file(Arguments arguments) {
    return arguments.text("output").filter(name -> !"-".equals(name)).map(Arguments::path);
  }

  /** Replaces a file once its new content is whole. */
  static void write(Path file, Content content) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
      // A device or a pipe, such as /dev/null, has no content to protect.
      try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
        content.write(out);
      }
      return;
    }
    try (var draft = new AtomicFile(file)) {
      if (content.write(draft.out())) {
        draft.commit();
      }
    }
  }
}
