package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.cli.Options;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.bridge.annotate.Backlog;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Footprint;
import org.kibitz.bridge.solver.SolverPool;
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
        Filters.options(kinds.all().stream().filter(BridgeKind.class::isInstance).toList())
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
    inputs.keep(BridgeKind.class::isInstance, _ -> "only bridge can be analysed");
    var filters = new Filters(arguments, inputs);
    var report = new PlayReport(arguments, console, inputs.files().size() > 1);
    try (var pool = new SolverPool(threads)) {
      var run = new Run(pool, new Backlog(threads, Progress.NONE), report, console);
      OptionalInt only = numbers.only();
      if (only.isPresent() && filters.passAll()) {
        inputs.forEach((file, progress) -> run.analyseOne(file, only.getAsInt(), progress));
      } else {
        filters.forEach(
            _ -> List.of(),
            (file, passed) -> run.analyse(file, numbers.among(passed.rows(), file)));
      }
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
    void analyse(GameFile file, int[] rows) throws IOException {
      Path path = file.source().path();
      Progress progress = console.progress(path.toString());
      int size = file.table().size();
      for (int row : rows) {
        int number = file.number(row);
        Board board = ((BridgeGame) file.read(row)).board();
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
          Footprint.of(board),
          () -> {
            report.add(path, number, board, work.join());
            afterwards.run();
          });
    }
  }
}
