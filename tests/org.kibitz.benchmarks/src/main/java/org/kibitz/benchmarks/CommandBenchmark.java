package org.kibitz.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Times the start script: each command on a small file, the viewer up to its first screen of games,
 * and the printing of a long table. The argument is that table's games, a million by default. The
 * viewer gets its terminal from util-linux's {@code script}.
 */
public final class CommandBenchmark {
  private static final String KIBITZ = System.getProperty("kibitz.command");
  private static final String SAMPLES = "bundles/org.kibitz.app/samples/";
  private static final String PLAYER = "Player";

  private CommandBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    int games = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
    System.out.printf("Best of %d runs%n", SideBySide.RUNS);
    timeSmallFiles();
    Path file = Files.createTempFile("kibitz-benchmark", ".pdn");
    try {
      for (int size : new int[] {10, games}) {
        fill(file, size);
        double best = Double.MAX_VALUE;
        for (int run = 0; run < SideBySide.RUNS; run++) {
          best = Math.min(best, firstScreenSeconds(file));
        }
        print("view, first screen of %,d games".formatted(size), best);
      }
      timeLongTable(file.toString(), games);
    } finally {
      Files.delete(file);
    }
  }

  private static void print(String name, double seconds) {
    System.out.printf("%-46s %5.2f s%n", name, seconds);
  }

  private static void timeSmallFiles() throws IOException, InterruptedException {
    var race = new SideBySide();
    race.add("--version", KIBITZ, "--version");
    for (String command :
        List.of(
            "list match.lin",
            "show international.pdn",
            "check pairs.pbn --json",
            "find the --in match.lin",
            "export match.lin --to pbn",
            "export checkers.pdn --to html")) {
      String line = command.replaceAll("\\w+\\.\\w+", SAMPLES + "$0");
      var words = Stream.concat(Stream.of(KIBITZ), Stream.of(line.split(" ")));
      race.add(command, words.toArray(String[]::new));
    }
    race.bestSeconds().forEach(CommandBenchmark::print);
  }

  private static void timeLongTable(String file, int games)
      throws IOException, InterruptedException {
    var race = new SideBySide();
    race.add("list", KIBITZ, "list", file);
    race.add("list --csv", KIBITZ, "list", file, "--csv");
    race.add("list --json", KIBITZ, "list", file, "--json");
    race.add("list --sort white", KIBITZ, "list", file, "--sort", "white");
    race.bestSeconds()
        .forEach((name, seconds) -> print("%s, %,d games".formatted(name, games), seconds));
  }

  private static void fill(Path file, int games) throws IOException {
    var random = new Random(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int game = 0; game < games; game++) {
        out.write("[Event \"Open " + random.nextInt(5000) + "\"]\n");
        out.write("[Date \"" + random.nextInt(1950, 2025) + ".06.01\"]\n");
        out.write("[White \"" + PLAYER + " " + random.nextInt(50_000) + "\"]\n");
        out.write("[Black \"" + PLAYER + " " + random.nextInt(50_000) + "\"]\n");
        out.write("[Result \"1-1\"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 1-1\n\n");
      }
    }
  }

  private static double firstScreenSeconds(Path file) throws IOException, InterruptedException {
    var builder = new ProcessBuilder("script", "-qec", "\"$KIBITZ\" view \"$GAMES\"", "/dev/null");
    builder
        .environment()
        .putAll(Map.of("KIBITZ", KIBITZ, "GAMES", "" + file, "TERM", "xterm-256color"));
    long start = System.nanoTime();
    Process viewer = builder.start();
    var screen = new StringBuilder();
    while (screen.indexOf(PLAYER) < 0) {
      int code = viewer.getInputStream().read();
      if (code < 0) {
        throw new IOException("the viewer ended with: " + screen);
      }
      screen.append((char) code);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    viewer.getOutputStream().write('q');
    viewer.getOutputStream().flush();
    viewer.getInputStream().transferTo(OutputStream.nullOutputStream());
    viewer.waitFor();
    return seconds;
  }
}
