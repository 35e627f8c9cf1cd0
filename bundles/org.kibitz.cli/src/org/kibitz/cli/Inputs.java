package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;

/** The files that a command's paths stand for. One bad file is reported and stops no other. */
final class Inputs {
  private final GameKinds kinds;
  private final ReadOptions options;
  private final Console console;
  private final List<Path> named;
  private List<Path> files;

  /** What a command does with each file, which is open but not scanned. */
  interface Action {
    void accept(GameFile file, Progress progress) throws IOException;
  }

  /** The files of the command's words. */
  Inputs(Arguments arguments, Console console) {
    this(arguments.paths(), arguments, console);
  }

  Inputs(List<Path> named, Arguments arguments, Console console) {
    this.kinds = arguments.kinds();
    this.options = arguments.readOptions();
    this.console = console;
    this.named = named;
    Map<Path, Path> found = new LinkedHashMap<>();
    for (Path path : named) {
      if ("-".equals(path.toString()) && !Files.exists(path)) {
        throw new UsageException("only annotate reads standard input; name a file");
      }
      List<Path> inside = kinds.files(path, console::fail);
      if (inside.isEmpty()) {
        console.fail(path + ": no game files in this folder");
      }
      inside.forEach(file -> found.putIfAbsent(identity(file), file));
    }
    this.files = List.copyOf(found.values());
  }

  /** The same for all ways to name a file, so that none is read twice. */
  private Path identity(Path file) {
    try {
      return named.size() == 1 ? file : file.toRealPath();
    } catch (IOException reportedOnOpening) {
      return file;
    }
  }

  List<Path> files() {
    return files;
  }

  /** The kinds of game among the files. */
  List<GameKind> kinds() {
    return files.stream().flatMap(file -> kinds.of(file).stream()).distinct().toList();
  }

  /** How the files are to be read, in their order. */
  Map<Path, ReadOptions> withOptions() {
    var all = new LinkedHashMap<Path, ReadOptions>();
    files.forEach(file -> all.put(file, options));
    return all;
  }

  /**
   * Leaves out the files of the kinds that a command cannot use. That is a failure for a file that
   * the user named, and if nothing is left.
   */
  void keep(Predicate<GameKind> usable, Function<GameKind, String> refusal) {
    var kept = new ArrayList<Path>();
    Optional<String> last = Optional.empty();
    for (Path file : files) {
      Optional<String> refused = kinds.of(file).filter(usable.negate()).map(refusal);
      if (refused.isEmpty()) {
        kept.add(file);
      } else if (named.contains(file)) {
        console.fail(file + ": " + refused.get());
      } else {
        last = refused;
      }
    }
    files = List.copyOf(kept);
    if (kept.isEmpty()) {
      last.ifPresent(console::fail);
    }
  }

  void forEach(Action action) {
    Progress all = console.progress("Reading");
    for (int index = 0; index < files.size(); index++) {
      Path path = files.get(index);
      all.reached(index, files.size());
      Progress progress = console.progress(path.toString());
      try (GameFile file = kinds.open(path, options, progress)) {
        action.accept(file, progress);
      } catch (IOException e) {
        console.fail(e);
      }
    }
  }
}
