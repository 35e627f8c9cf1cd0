package org.kibitz.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.SolverPool;

/** {@code kibitz annotate --bench}: times the tables of the same random deals on any machine. */
final class SolverBench {
  private static final long SEED = 52;
  private static final int QUICK_DEALS = 20;
  private static final int FULL_DEALS = 200;

  private SolverBench() {}

  static void run(String preset, int threads, Arguments arguments, Console console)
      throws IOException {
    int deals =
        switch (preset) {
          case "quick" -> QUICK_DEALS;
          case "full" -> FULL_DEALS;
          default -> throw new UsageException("--bench takes quick or full, not '" + preset + "'");
        };
    var tricks = new LongAdder();
    var nodes = new LongAdder();
    var random = new Random(SEED);
    long started = System.nanoTime();
    try (var pool = new SolverPool(threads)) {
      List<CompletableFuture<Long>> searches = new ArrayList<>();
      for (int i = 0; i < deals; i++) {
        Deal deal = Deal.shuffled(random);
        for (Strain strain : Strain.ALL) {
          searches.add(pool.submit(solver -> search(solver, deal, strain, tricks)));
        }
      }
      searches.forEach(search -> nodes.add(search.join()));
    }
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started);
    var figures = new LinkedHashMap<String, Number>();
    figures.put("deals", deals);
    figures.put("threads", threads);
    figures.put("tricks", tricks.sum());
    figures.put("nodes", nodes.sum());
    figures.put("milliseconds", millis);
    if (arguments.has("json")) {
      console.json(figures);
    } else {
      figures.forEach((name, figure) -> console.line("%-13s%s".formatted(name, figure)));
    }
  }

  /** Solves one strain, adds up its tricks, and returns the nodes that it took. */
  private static Long search(Solver solver, Deal deal, Strain strain, LongAdder tricks) {
    long before = solver.nodes();
    tricks.add(Arrays.stream(solver.tricksByDeclarer(deal, strain)).sum());
    return solver.nodes() - before;
  }
}
