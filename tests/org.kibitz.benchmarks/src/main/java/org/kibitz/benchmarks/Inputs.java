package org.kibitz.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.kibitz.notation.io.UserFolders;

/**
 * Generates inputs from a fixed seed, and keeps them beside the user's cache of Kibitz, where every
 * checkout finds them. The last game of each has the player {@link RandomGames#LAST_PLAYER}.
 */
final class Inputs {
  /** Its number goes up whenever {@link RandomGames} writes anything new. */
  static final Path FOLDER = UserFolders.cache().resolveSibling("kibitz-bench").resolve("1");

  /** Making more would take minutes, so a larger file repeats these under other events. */
  private static final int MAX_DISTINCT_GAMES = 1_000_000;

  private static final int GAMES_PER_SMALL_FILE = 10;
  private static final int FILES_PER_FOLDER = 100;

  private interface Maker {
    void make(Path path) throws IOException, InterruptedException;
  }

  private Inputs() {}

  static Input file(Format format, int games) throws IOException, InterruptedException {
    Maker maker =
        path -> {
          if (format == Format.LIN) {
            convert(file(Format.PBN, games), path);
          } else if (games > MAX_DISTINCT_GAMES && games % MAX_DISTINCT_GAMES == 0) {
            repeat(file(format, MAX_DISTINCT_GAMES), games / MAX_DISTINCT_GAMES, path);
          } else {
            write(new RandomGames(format, games), games, path);
          }
        };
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
    readOnce(path);
    return path;
  }

  /** Brings an input into the system's cache, so that the first command does not time the disk. */
  private static void readOnce(Path input) throws IOException {
    try (Stream<Path> paths = Files.walk(input)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        Files.copy(file, OutputStream.nullOutputStream());
      }
    }
  }

  private static void repeat(Input input, int rounds, Path file) throws IOException {
    // In this character set each byte stays as it is.
    String games = Files.readString(input.path(), StandardCharsets.ISO_8859_1);
    try (Writer out = Files.newBufferedWriter(file, StandardCharsets.ISO_8859_1)) {
      for (int round = 1; round <= rounds; round++) {
        String text = games.replace("[Event \"", "[Event \"" + round + ". ");
        out.write(round == rounds ? text : text.replace(RandomGames.LAST_PLAYER, "Other"));
      }
    }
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
