package org.kibitz.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.Step;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.search.Found;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;

/**
 * Indexes distinct random games and deals through {@code kibitz find}, with a small heap, and then
 * times warm searches as the workbench makes them. The arguments are the number of games, a million
 * by default, and a folder in which the generated files are kept for the next run. Linux only.
 */
public final class SearchBenchmark {
  private static final String HEAP = "-Xmx512m";
  private static final String LAST_PLAYER = "Lastmann";
  private static final int LISTED = 200;
  private static final int WARM_UPS = 8;
  private static final int RUNS = 9;
  private static final GameKinds KINDS = GameKinds.onClassPath();

  private final Path file;
  private final GameKind kind;
  private final SearchIndex index;

  private SearchBenchmark(Path file, SearchIndex index) {
    this.file = file;
    this.kind = KINDS.of(file).orElseThrow();
    this.index = index;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    int games = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
    Path scratch = Files.createTempDirectory("kibitz-benchmark");
    try {
      for (String ending : List.of("pdn", "pbn")) {
        Path file = (args.length > 1 ? Path.of(args[1]) : scratch).resolve(games + "." + ending);
        if (!Files.exists(file)) {
          new RandomGames().write(file, games, LAST_PLAYER);
        }
        Path cache = scratch.resolve(ending);
        System.out.printf("%n%,d games in %s, %.0f MB%n", games, ending, Files.size(file) / 1e6);
        findLastGame("index words and find, " + HEAP, file, games, cache);
        findLastGame("find again, whole command", file, games, cache);
        boolean draughts = "pdn".equals(ending);
        findLastGame(
            "index the rest and find, " + HEAP,
            file,
            games,
            cache,
            draughts ? "--material=*+*K v *+*K" : "--hand=N 0+");
        Path folder = cache.resolve("kibitz/index");
        long bytes = contents(folder).stream().mapToLong(path -> path.toFile().length()).sum();
        System.out.printf("%-44s %8.0f MB%n", "index", bytes / 1e6);
        try (var index = new SearchIndex(folder, KINDS)) {
          new SearchBenchmark(file, index).search();
        }
      }
    } finally {
      for (Path path : contents(scratch).reversed()) {
        Files.delete(path);
      }
    }
  }

  private static List<Path> contents(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.toList();
    }
  }

  private static void findLastGame(String name, Path file, int games, Path cache, String... more)
      throws IOException, InterruptedException {
    var command =
        new ProcessBuilder(
            System.getProperty("kibitz.command"),
            "find",
            LAST_PLAYER,
            "--json",
            "--in",
            file.toString());
    command.command().addAll(List.of(more));
    command
        .environment()
        .putAll(Map.of("XDG_CACHE_HOME", cache.toString(), "KIBITZ_JAVA_OPTS", HEAP));
    long start = System.nanoTime();
    Process process = command.redirectErrorStream(true).start();
    List<String> lines = process.inputReader().lines().toList();
    if (process.waitFor() != 0
        || lines.size() != 1
        || !lines.getFirst().contains("\"game\":" + games + ",")) {
      throw new IOException("the last game was not found: " + lines);
    }
    System.out.printf("%-44s %8.2f s%n", name, (System.nanoTime() - start) / 1e9);
  }

  private void search() throws IOException {
    index.update(
        Map.of(file, ReadOptions.DEFAULT),
        new UpdateListener() {
          @Override
          public void reached(long done, long total) {}

          @Override
          public void failed(IOException failure) {
            throw new UncheckedIOException(failure);
          }
        });
    for (String words : List.of(LAST_PLAYER, "sijros", "cup 1972 mul", "open", "a")) {
      time("words: " + words, () -> Search.forWords(words));
    }
    if (file.toString().endsWith(".pdn")) {
      positions();
      return;
    }
    for (String hand :
        List.of(
            "N 15-17 balanced",
            "either 25+ fit 8+, contract 4, made",
            "auction 1NT P, lead S",
            "any 0+")) {
      time("hand: " + hand, () -> query(Map.of("hand", hand)));
    }
  }

  private void positions() throws IOException {
    Game last;
    try (Found found = index.find(Search.forWords(LAST_PLAYER), 1, Progress.NONE)) {
      last = found.lists().getFirst().read(0);
    }
    for (int ply : new int[] {0, 1, 2, 6, 20, 50, Integer.MAX_VALUE}) {
      Step step = Cursor.atPly(last, ply).step();
      Form explorer = kind.indexer().forms().getFirst();
      time(
          "position and explorer at ply " + step.ply(),
          () -> Search.of("", kind, explorer.query(Map.of(), step)));
    }
    time(
        "pattern, also swapped",
        () -> query(Map.of("pattern", "W27,28,32:B16,19:E22,23", "swap-colours", "")));
    time("pattern that no game has", () -> query(Map.of("pattern", "W1")));
    time("material: 1+1K v 4", () -> query(Map.of("material", "1+1K v 4")));
  }

  private Search query(Map<String, String> options) {
    return Search.of("", kind, kind.indexer().query(options));
  }

  private void time(String name, Supplier<Search> searches) throws IOException {
    double[] millis = new double[RUNS];
    long hits = 0;
    for (int run = -WARM_UPS; run < RUNS; run++) {
      long start = System.nanoTime();
      Search search = searches.get();
      hits = index.best(search, LISTED, Progress.NONE).count();
      millis[Math.max(run, 0)] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    System.out.printf("%-44s %8.1f ms (median) %,10d hits%n", name, millis[RUNS / 2], hits);
  }
}
