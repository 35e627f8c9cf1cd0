package org.kibitz.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;

/**
 * Times whole runs of {@code check} and {@code list} beside md5sum, on the corpus's real files
 * joined over and over: 1000 MB of PDN and 500 MB of PBN. The argument scales those sizes.
 */
public final class CorpusBenchmark {
  private CorpusBenchmark() {}

  /** Prints a Markdown table for each game. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Locale.setDefault(Locale.ROOT);
    double scale = arguments.length > 0 ? Double.parseDouble(arguments[0]) : 1;
    String corpus = System.getenv("KIBITZ_CORPUS");
    if (corpus == null) {
      throw new IOException("KIBITZ_CORPUS must name the corpus's folder");
    }
    try (var home = new Home()) {
      Path pdn = home.path().resolve("games.pdn");
      fill(pdn, Path.of(corpus, "draughts/real/international"), ".pdn", 1000e6 * scale);
      time(pdn, "--player", "Sijbrands");
      Path pbn = home.path().resolve("deals.pbn");
      fill(pbn, Path.of(corpus, "bridge/real"), ".pbn", 500e6 * scale);
      time(pbn, "--contract", "6NT");
    }
  }

  private static void fill(Path file, Path folder, String ending, double bytes) throws IOException {
    var once = new ByteArrayOutputStream();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path real : files.sorted().toList()) {
        if (real.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
          once.write(Files.readAllBytes(real));
          once.write("\n\n".getBytes(StandardCharsets.US_ASCII));
        }
      }
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      for (long written = 0; written < bytes; written += once.size()) {
        once.writeTo(out);
      }
    }
  }

  private static void time(Path file, String filter, String value)
      throws IOException, InterruptedException {
    String kibitz = System.getProperty("kibitz.command");
    String name = file.toString();
    var race = new SideBySide();
    race.add("`md5sum`", "md5sum", name);
    race.add("`check --threads 1`", kibitz, "check", name, "--threads", "1");
    race.add("`check`", kibitz, "check", name);
    race.add("`list --count`", kibitz, "list", name, "--count");
    String filtered = "`list %s %s --count`, in a 256 MB heap".formatted(filter, value);
    race.add(filtered, kibitz, "list", name, filter, value, "--count")
        .environment()
        .put("KIBITZ_JAVA_OPTS", "-Xmx256m");
    System.out.printf("%n| %s | Time | Times `md5sum` |%n|---|--:|--:|%n", describe(file));
    Map<String, Double> best = race.bestSeconds();
    best.forEach((command, seconds) ->
        System.out.printf(
            "| %s | %.2f s | %.2f |%n", command, seconds, seconds / best.get("`md5sum`")));
  }

  /** The file's size and games, and what a table with all its columns adds to the heap. */
  private static String describe(Path path) throws IOException {
    try (GameFile file = GameKinds.onClassPath().open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      long before = usedHeap();
      file.scan(file.kind().columns(), Progress.NONE);
      int games = file.table().size();
      return "%,d MB of %s: %,d games, whose table takes %d bytes each"
          .formatted(
              Files.size(path) / 1_000_000, file.kind().id(), games, (usedHeap() - before) / games);
    }
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
