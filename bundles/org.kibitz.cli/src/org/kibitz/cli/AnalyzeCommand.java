package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.cli.Options;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.bridge.annotate.Backlog;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.SolverPool;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.solver.analysis.CardValue;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;

/** {@code kibitz analyze}: what each card cost, and the tricks that each player lost. */
final class AnalyzeCommand implements Command {
  @Override
  public About about() {
    return new About(
        "analyze",
        "PATH... [options]",
        "Show what each bridge card cost, with totals per player",
        "match.lin --game 3");
  }

  @Override
  public Options options(GameKinds kinds) {
    return Arguments.withReading(
        new Options()
            .addOption(GameNumbers.option())
            .addOption(Arguments.flag("totals", "Print only the totals per player"))
            .addOption(Arguments.threadsOption())
            .addOption(Arguments.json()));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    int threads = arguments.threads();
    var inputs = new Inputs(arguments, console);
    var numbers = new GameNumbers(arguments, inputs);
    inputs.keep(BridgeKind.class::isInstance, kind -> "only bridge can be analysed");
    var report = new PlayReport(arguments, console, inputs.files().size() > 1);
    try (var pool = new SolverPool(threads)) {
      var run = new Run(pool, new Backlog(threads, Progress.NONE), report, console);
      inputs.forEach(
          (file, progress) -> {
            if (numbers.isOne()) {
              run.analyseOne(file, numbers.highest(), progress);
            } else {
              file.scan(List.of(), progress);
              run.analyse(file, numbers);
            }
          });
      run.backlog().finish();
    }
    report.finish();
  }

  private record Run(SolverPool pool, Backlog backlog, PlayReport report, Console console) {
    /** Reads no further than the deal, and fails if it cannot be analysed. */
    void analyseOne(GameFile file, int number, Progress progress) throws IOException {
      Path path = file.source().path();
      Board board = ((BridgeGame) file.find(number, progress)).board();
      String obstacle = Study.obstacle(board);
      if (!obstacle.isEmpty()) {
        throw new FileProblem(path, "game " + number + " cannot be analysed: " + obstacle);
      }
      submit(path, number, board, () -> {});
    }

    /** Takes deals of a scanned file, and counts those that cannot be analysed. */
    void analyse(GameFile file, GameNumbers numbers) throws IOException {
      numbers.requireIn(file);
      Path path = file.source().path();
      Progress progress = console.progress(path.toString());
      int size = file.table().size();
      for (int number : IntStream.rangeClosed(1, size).filter(numbers::has).toArray()) {
        Board board = ((BridgeGame) file.read(number - 1)).board();
        String obstacle = Study.obstacle(board);
        if (obstacle.isEmpty()) {
          submit(path, number, board, () -> progress.reached(number, size));
        } else {
          report.leaveOut(obstacle);
        }
      }
    }

    private void submit(Path path, int number, Board board, Runnable afterwards) {
      boolean inDetail = report.showsDeals();
      var work = pool.submit(solver -> Review.of(board, solver, inDetail));
      backlog.add(
          work,
          0,
          () -> {
            report.add(path, number, board, work.join());
            afterwards.run();
          });
    }
  }

  /**
   * All that is worked out for one deal.
   *
   * @param alternatives for each of the trace's mistakes, the values of the legal cards
   */
  record Review(PlayTrace trace, List<CardValue> leads, List<List<CardValue>> alternatives) {
    static Review of(Board board, Solver solver, boolean inDetail) {
      PlayTrace trace = Study.trace(board, solver);
      if (!inDetail) {
        return new Review(trace, List.of(), List.of());
      }
      var analyst = new Analyst(solver, trace.declarer());
      return new Review(
          trace,
          analyst.values(Study.start(board)),
          trace.mistakes().stream().map(mistake -> analyst.values(mistake.position())).toList());
    }
  }
}
