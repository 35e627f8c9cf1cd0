package org.kibitz.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.Solver;

/**
 * Times the solver on random deals: within one process, and as whole runs of the command.
 *
 * <p>The arguments are the number of deals and then, optionally, another solver's command. That is
 * given a file with one PBN deal a line, and should solve each one's table on one thread.
 */
public final class SolverBenchmark {
  private static final int DEFAULT_DEALS = 500;

  /** The lead order was trained with another seed. */
  private static final long SEED = 52;

  private final Solver solver = new Solver();
  private long lastPoll;
  private long longestUnpolled;

  private SolverBenchmark() {
    solver.cancelWhen(() -> {
      long now = System.nanoTime();
      longestUnpolled = Math.max(longestUnpolled, now - lastPoll);
      lastPoll = now;
      return false;
    });
  }

  /** Prints the figures. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : DEFAULT_DEALS;
    var random = new Random(SEED);
    List<Deal> deals = Stream.generate(() -> Deal.shuffled(random)).limit(count).toList();
    new SolverBenchmark().inProcess(deals, random);
    wholeRuns(deals, Stream.of(arguments).skip(1).toList());
  }

  private void inProcess(List<Deal> deals, Random random) throws IOException {
    System.out.printf(
        "%-22s%7s%12s%9s%11s%10s%n",
        "one thread", "deals", "nodes/deal", "mean ms", "median ms", "worst ms");
    time("tables", deals, solver::table);
    long afterRandom = memory();
    time(
        "all opening leads",
        deals,
        deal -> {
          Strain strain = Strain.ALL.get(random.nextInt(Strain.ALL.size()));
          solver.cardValues(Position.start(deal, strain, Seat.WEST), Side.EAST_WEST);
        });
    String corpus = System.getenv("KIBITZ_CORPUS");
    if (corpus != null && !corpus.isEmpty()) {
      List<String> lines = Files.readAllLines(Path.of(corpus, "solver/macroxue-hard.tsv"));
      time(
          "tables of hard deals",
          lines.stream().map(line -> Deal.parse(line.split("\t")[0])).toList(),
          solver::table);
    }
    System.out.printf(
        "peak live heap: %d MB after the random tables, %d MB in all%n",
        afterRandom >> 20, memory() >> 20);
    System.out.printf("longest wait to be cancelled: %.1f ms%n", longestUnpolled / 1e6);
  }

  private void time(String name, List<Deal> deals, Consumer<Deal> work) {
    long nodes = solver.nodes();
    double[] times = new double[deals.size()];
    for (int i = 0; i < times.length; i++) {
      long started = System.nanoTime();
      lastPoll = started;
      work.accept(deals.get(i));
      times[i] = (System.nanoTime() - started) / 1e6;
    }
    Arrays.sort(times);
    System.out.printf(
        "%-22s%7d%,12d%9.1f%11.1f%10.1f%n",
        name,
        times.length,
        (solver.nodes() - nodes) / times.length,
        Arrays.stream(times).average().orElseThrow(),
        times[times.length / 2],
        times[times.length - 1]);
  }

  /** A solver's memory only grows, so what is live now is its peak. */
  private static long memory() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }

  private static void wholeRuns(List<Deal> deals, List<String> peer)
      throws IOException, InterruptedException {
    Path pbn = Files.createTempFile("deals", ".pbn");
    Path list = Files.createTempFile("deals", ".txt");
    try {
      Files.write(pbn, deals.stream().map(deal -> "[Deal \"" + deal + "\"]\n").toList());
      Files.write(list, deals.stream().map(Deal::toString).toList());
      String kibitz = System.getProperty("kibitz.command");
      var runs = new SideBySide();
      runs.add("kibitz annotate -j 1", kibitz, "annotate", "-i", pbn.toString(), "-j", "1");
      runs.add("kibitz annotate -j 2", kibitz, "annotate", "-i", pbn.toString(), "-j", "2");
      runs.add("kibitz solve, one deal", kibitz, "solve", deals.getFirst().toString());
      if (!peer.isEmpty()) {
        var command = new ArrayList<>(peer);
        command.add(list.toString());
        runs.add("the other solver", command.toArray(String[]::new));
      }
      System.out.printf("%nwhole process, best of %d%n", SideBySide.RUNS);
      runs.bestSeconds()
          .forEach((name, seconds) -> System.out.printf("%-22s%9.2f s%n", name, seconds));
    } finally {
      Files.delete(pbn);
      Files.delete(list);
    }
  }
}
