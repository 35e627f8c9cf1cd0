package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;

/** The files that a command's paths stand for. One bad file is reported and stops no other. */
final class Inputs {
  private final GameKinds kinds;
  private final ReadOptions options;
  private final Console console;
  private final List<Path> files;

  /** What a command does with each file. */
  interface Action {
    void accept(Path file) throws IOException;
  }

  Inputs(Arguments arguments, Console console) {
    this.kinds = arguments.kinds();
    this.options = arguments.readOptions();
    this.console = console;
    var found = new LinkedHashSet<Path>();
    for (Path path : arguments.paths()) {
      List<Path> inside = kinds.files(path, console::fail);
      if (inside.isEmpty()) {
        console.fail(path + ": no game files in this folder");
      }
      found.addAll(inside);
    }
    this.files = List.copyOf(found);
  }

  List<Path> files() {
    return files;
  }

  /** Opens a file without scanning it. The caller closes it. */
  GameFile open(Path file) throws IOException {
    return kinds.open(file, options, Progress.NONE);
  }

  void forEach(Action action) {
    for (Path file : files) {
      try {
        action.accept(file);
      } catch (IOException e) {
        console.fail(e);
      }
    }
  }
}
