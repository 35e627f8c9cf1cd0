package org.kibitz.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.kibitz.bridge.annotate.Annotator;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.pbn.PbnReader;
import org.kibitz.bridge.pbn.PbnWriter;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.study.Study;

/**
 * Compares analysing a played deal with solving its table: within one process, and as whole runs of
 * {@code analyze} and {@code annotate}. The argument is the number of deals.
 */
public final class AnalysisBenchmark {
  private static final int DEFAULT_DEALS = 100;
  private static final int CARDS = 52;

  private AnalysisBenchmark() {}

  /** Prints the times. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    int wanted = arguments.length > 0 ? Integer.parseInt(arguments[0]) : DEFAULT_DEALS;
    List<Board> boards = playedBoards(wanted);
    System.out.printf("%d real deals with all 52 cards played, one thread%n", boards.size());
    inProcess(boards);

    Path file = Files.createTempFile("played", ".pbn");
    try {
      Files.writeString(file, boards.stream().map(PbnWriter::write).collect(Collectors.joining()));
      String kibitz = System.getProperty("kibitz.command");
      var runs = new SideBySide();
      runs.add("analyze", kibitz, "analyze", "" + file, "--json", "--threads", "1");
      runs.add("annotate", kibitz, "annotate", "-i", "" + file, "--recalculate", "-j", "1");
      runs.bestSeconds()
          .forEach((name, seconds) -> System.out.printf("kibitz %-9s%8.2f s%n", name, seconds));
    } finally {
      Files.delete(file);
    }
  }

  private static List<Board> playedBoards(int wanted) throws IOException {
    Map<Deal, Board> boards = new LinkedHashMap<>();
    Path folder = Path.of(System.getenv("KIBITZ_CORPUS"), "bridge/real");
    for (Path file : Annotator.files(List.of(folder), System.err::println)) {
      try (InputStream in = Files.newInputStream(file)) {
        for (Board board : new PbnReader(in, Decoder.UTF_8).boards()) {
          if (board.play().legal() == CARDS && Study.obstacle(board).isEmpty()) {
            boards.putIfAbsent(board.deal(), board);
          }
        }
      }
    }
    return boards.values().stream().limit(wanted).toList();
  }

  /** Each job has its own solver, so that neither learns from the other. */
  private static void inProcess(List<Board> boards) {
    var forTables = new Solver();
    var forPlay = new Solver();
    long tables = 0;
    long analyses = 0;
    int cheaper = 0;
    for (Board board : boards) {
      long started = System.nanoTime();
      forTables.table(board.deal());
      long between = System.nanoTime();
      var analyst = new Analyst(forPlay, Study.declarer(board));
      Study.trace(board, forPlay).mistakes().forEach(mistake -> analyst.values(mistake.position()));
      analyst.values(Study.start(board));
      long ended = System.nanoTime();
      tables += between - started;
      analyses += ended - between;
      cheaper += ended - between < between - started ? 1 : 0;
    }
    System.out.printf("table           %8.2f ms a deal%n", tables / 1e6 / boards.size());
    System.out.printf(
        "trace and leads %8.2f ms a deal, cheaper on %d%n",
        analyses / 1e6 / boards.size(), cheaper);
  }
}
