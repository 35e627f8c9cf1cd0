package org.kibitz.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.kibitz.notation.io.UserFolders;

/**
 * Generates inputs from a fixed seed, and keeps them beside the user's cache of Kibitz, where every
 * checkout finds them. The last game of each has the player {@link RandomGames#LAST_PLAYER}.
 */
final class Inputs {
  /** Its number goes up whenever {@link RandomGames} writes anything new. */
  static final Path FOLDER = UserFolders.cache().resolveSibling("kibitz-bench").resolve("1");

  private static final int GAMES_PER_SMALL_FILE = 10;
  private static final int FILES_PER_FOLDER = 100;

  private interface Maker {
    void make(Path path) throws IOException, InterruptedException;
  }

  private Inputs() {}

  static Input file(Format format, int games) throws IOException, InterruptedException {
    Maker maker =
        format == Format.LIN
            ? path -> convert(file(Format.PBN, games), path)
            : path -> write(new RandomGames(format, games), games, path);
    return new Input(cached(format + "-" + games + "." + format.ending(), maker), format, games, 1);
  }

  /** A collection of small files, in subfolders. */
  static Input folder(Format format, int files) throws IOException, InterruptedException {
    int games = files * GAMES_PER_SMALL_FILE;
    Maker maker =
        path -> {
          var generator = new RandomGames(format, games);
          for (int file = 0; file < files; file++) {
            Path folder = path.resolve("%03d".formatted(file / FILES_PER_FOLDER));
            Files.createDirectories(folder);
            String name = "%05d.%s".formatted(file, format.ending());
            write(generator, GAMES_PER_SMALL_FILE, folder.resolve(name));
          }
        };
    return new Input(cached(format + "-" + files + "-files", maker), format, games, files);
  }

  private static Path cached(String name, Maker maker) throws IOException, InterruptedException {
    Path path = Files.createDirectories(FOLDER).resolve(name.toLowerCase(Locale.ROOT));
    if (!Files.exists(path)) {
      System.err.println("Generating " + path);
      Path draft = Files.createTempDirectory(FOLDER, "draft");
      maker.make(draft.resolve(name));
      Files.move(draft.resolve(name), path);
      Files.delete(draft);
    }
    return path;
  }

  private static void write(RandomGames generator, int games, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int game = 0; game < games; game++) {
        out.append(generator.next());
      }
    }
  }

  private static void convert(Input pbn, Path lin) throws IOException, InterruptedException {
    try (var home = new Home()) {
      Stopwatch.once(home.kibitz("export", pbn.path(), "--to", "lin", "-o", lin));
    }
  }
}
