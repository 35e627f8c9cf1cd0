package org.kibitz.notation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.FileWalk;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;

/** The kinds of game that are installed, and the files that they read. */
public final class GameKinds {
  private static final String PACKED = ".gz";

  private final List<GameKind> kinds;

  /** Takes the kinds that the platform found. */
  public GameKinds(List<GameKind> kinds) {
    this.kinds = kinds.stream().sorted(Comparator.comparing(GameKind::id)).toList();
  }

  /** The kinds on a plain class path. */
  public static GameKinds onClassPath() {
    var found = new ArrayList<GameKind>();
    ServiceLoader.load(GameKind.class).forEach(found::add);
    return new GameKinds(found);
  }

  /** All of them, by name. */
  public List<GameKind> all() {
    return kinds;
  }

  /** The endings of all their files. */
  public List<String> endings() {
    return kinds.stream().flatMap(kind -> kind.endings().stream()).toList();
  }

  /** The kind that reads a file of this name, in any letter case and gzipped or not. */
  public Optional<GameKind> of(Path file) {
    String ending = ending(file);
    return kinds.stream().filter(kind -> kind.endings().contains(ending)).findFirst();
  }

  private static String ending(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    name = name.endsWith(PACKED) ? name.substring(0, name.length() - PACKED.length()) : name;
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }

  /** The kind that reads a file, or a failure that says why there is none. */
  public GameKind require(Path file) throws IOException {
    Optional<GameKind> found = of(file);
    if (found.isEmpty()) {
      String known = "." + String.join(", .", endings());
      throw Files.exists(file)
          ? new FileProblem(file, "not a game file: its name ends in none of " + known)
          : new NoSuchFileException(file.toString());
    }
    return found.get();
  }

  /** Opens a file without scanning it. The caller closes it. */
  public GameFile open(Path file, ReadOptions options, Progress progress) throws IOException {
    GameKind kind = require(file);
    String variant = kind.variants().isEmpty() ? null : options.variant();
    Source source = Source.open(file, options.encoding(), progress);
    return new GameFile(kind, source, kind.reader(source, ending(file), variant));
  }

  /** The file itself, or the game files at any depth of a folder. See {@link FileWalk#find}. */
  public List<Path> files(Path path, Consumer<IOException> failures) {
    return FileWalk.find(path, file -> of(file).isPresent(), failures);
  }

  /** The file to make of pasted text, if any kind knows the text. */
  public Optional<GameKind.Pasted> adopt(String text) {
    return kinds.stream().flatMap(kind -> kind.adopt(text).stream()).findFirst();
  }
}
