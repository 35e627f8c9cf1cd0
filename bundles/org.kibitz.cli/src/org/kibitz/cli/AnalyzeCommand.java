package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
            .addOption(Arguments.valued("game", "N", "Only this deal of the file"))
            .addOption(Arguments.flag("totals", "Print only the totals per player"))
            .addOption(Arguments.valued("threads", "N", "Threads to use (default: all cores)"))
            .addOption(Arguments.json()));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    int threads = Math.min(arguments.threads(), Runtime.getRuntime().availableProcessors());
    int only = arguments.number("game", 1, 0);
    var inputs = new Inputs(arguments, console);
    if (only > 0 && inputs.files().size() > 1) {
      throw new UsageException("--game goes with one file");
    }
    var report = new PlayReport(arguments, console, inputs.files().size() > 1);
    List<Path> named = arguments.paths();
    try (var pool = new SolverPool(threads)) {
      var run = new Run(pool, new Backlog(threads, Progress.NONE), report, console);
      inputs.forEach(
          path -> {
            if (arguments.kinds().of(path).filter(BridgeKind.class::isInstance).isPresent()
                || named.contains(path)) {
              try (GameFile file = inputs.open(path)) {
                run.analyse(file, only);
              }
            }
          });
      run.backlog().finish();
    }
    report.finish();
  }

  private record Run(SolverPool pool, Backlog backlog, PlayReport report, Console console) {
    /** Takes the deal of a number, or for 0 every deal. */
    void analyse(GameFile file, int only) throws IOException {
      Path path = file.source().path();
      if (!(file.kind() instanceof BridgeKind)) {
        throw new FileProblem(path, "only bridge can be analysed");
      }
      if (only > 0) {
        Board board = ((BridgeGame) file.find(only, console.progress(path.toString()))).board();
        String obstacle = Study.obstacle(board);
        if (!obstacle.isEmpty()) {
          throw new FileProblem(path, "game " + only + " cannot be analysed: " + obstacle);
        }
        submit(path, only, board, () -> {});
        return;
      }
      file.scan(List.of(), console.progress(path.toString()));
      Progress progress = console.progress(path.toString());
      int size = file.table().size();
      for (int row = 0; row < size; row++) {
        Board board = ((BridgeGame) file.read(row)).board();
        int number = row + 1;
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
