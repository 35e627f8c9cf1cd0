package org.kibitz.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.kibitz.draughts.DraughtsKind;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Perft;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;

/**
 * Times whole runs of {@code check} and {@code list} beside md5sum, on the corpus's international
 * games joined over and over; then the table's memory, and perft on one thread. The arguments are
 * the file's size in MB, 1000 by default, and the depth of perft, 11 by default.
 */
public final class DraughtsBenchmark {
  private static final String PLAYER = "Sijbrands";

  private DraughtsBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    long size = (args.length > 0 ? Long.parseLong(args[0]) : 1000) * 1_000_000;
    Path file = Files.createTempFile("kibitz-benchmark", ".pdn");
    try {
      fill(file, size);
      timeCommands(file, measureTable(file));
    } finally {
      Files.delete(file);
    }
    timePerft(args.length > 1 ? Integer.parseInt(args[1]) : 11);
  }

  private static void fill(Path file, long size) throws IOException {
    var once = new ByteArrayOutputStream();
    Path folder = Path.of(System.getenv("KIBITZ_CORPUS"), "draughts/real/international");
    try (Stream<Path> files = Files.list(folder)) {
      for (Path real : files.sorted().toList()) {
        once.write(Files.readAllBytes(real));
        once.write("\n\n".getBytes(StandardCharsets.US_ASCII));
      }
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      for (long written = 0; written < size; written += once.size()) {
        once.writeTo(out);
      }
    }
  }

  /** Prints what a table with all its columns adds to the heap, and returns its number of games. */
  private static int measureTable(Path path) throws IOException {
    var kinds = new GameKinds(List.of(new DraughtsKind()));
    try (GameFile file = kinds.open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      long before = usedHeap();
      file.scan(file.kind().columns(), Progress.NONE);
      double bytes = usedHeap() - before;
      int games = file.table().size();
      System.out.printf(
          "%.0f MB of PDN, %,d games; the table takes %.1f bytes a game%n",
          Files.size(path) / 1e6, games, bytes / games);
      return games;
    }
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static void timeCommands(Path file, int games) throws IOException, InterruptedException {
    String kibitz = System.getProperty("kibitz.command");
    String name = file.toString();
    var race = new SideBySide();
    race.add("md5sum", "md5sum", name);
    race.add("check --threads 1", kibitz, "check", name, "--threads", "1");
    race.add("check", kibitz, "check", name);
    race.add("list --player --count, 256 MB", kibitz, "list", name, "--player", PLAYER, "--count")
        .environment()
        .put("_JAVA_OPTIONS", "-Xmx256m");
    Map<String, Double> best = race.bestSeconds();
    System.out.printf("Best of %d runs%n", SideBySide.RUNS);
    best.forEach(
        (command, seconds) ->
            System.out.printf(
                "%-30s %6.2f s %,10.0f games/s %5.2f x md5sum%n",
                command, seconds, games / seconds, seconds / best.get("md5sum")));
  }

  private static void timePerft(int depth) {
    long start = System.nanoTime();
    long nodes = Perft.count(Variant.of(GameType.INTERNATIONAL).start(), depth, false);
    double seconds = (System.nanoTime() - start) / 1e9;
    System.out.printf(
        "International perft(%d) = %d: %.2f s, %.0f million nodes/s%n",
        depth, nodes, seconds, nodes / seconds / 1e6);
  }
}
