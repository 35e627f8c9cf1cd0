package org.kibitz.cli;

import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.Tally;

/** {@code kibitz check}: replays everything and reports what is wrong. */
final class CheckCommand implements Command {
  @Override
  public About about() {
    return new About(
        "check", "PATH... [options]", "Replay every game and report problems", "games/");
  }

  @Override
  public Options options(GameKinds kinds) {
    return Arguments.withReading(
        new Options().addOption(Arguments.threadsOption()).addOption(Arguments.json()));
  }

  @Override
  public void run(Arguments arguments, Console console) {
    int threads = arguments.threads();
    new Inputs(arguments, console)
        .forEach((file, progress) -> {
          CheckReport report = CheckReport.of(file.source().path(), arguments, console);
          Tally tally = null;
          try {
            tally = file.check(threads, report, progress);
          } finally {
            report.end(tally);
          }
          if (tally.legalGames() < tally.games()) {
            console.markFailed();
          }
        });
  }
}
