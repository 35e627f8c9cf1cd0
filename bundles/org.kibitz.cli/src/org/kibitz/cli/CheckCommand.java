package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.cli.Options;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.Problem;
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
        .forEach(
            (file, progress) -> {
              Path path = file.source().path();
              Report report =
                  arguments.has("json")
                      ? new Json(path, console)
                      : new Text(path, console, new LinkedHashMap<>());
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

  /** A problem as compilers and editors write one. */
  static String located(Path file, Problem problem) {
    return file + ":" + problem.line() + ": " + problem.describe();
  }

  /** Prints one file's problems as they are found, since there may be millions. */
  private interface Report extends Consumer<Problem> {
    /** Ends the report, with null if the file could not be read to its end. */
    void end(@Nullable Tally tally) throws IOException;
  }

  /** An archive can have the same oddity in every game, so repeats of a warning are counted. */
  private record Text(Path file, Console console, Map<String, Integer> warnings) implements Report {
    private static final int MAX_REPEATS = 3;
    private static final int MAX_DISTINCT_WARNINGS = 1000;

    @Override
    public void accept(Problem problem) {
      String text = problem.message();
      boolean counted =
          problem.severity() == Problem.Severity.WARNING
              && (warnings.size() < MAX_DISTINCT_WARNINGS || warnings.containsKey(text));
      if (!counted || warnings.merge(text, 1, Integer::sum) <= MAX_REPEATS) {
        console.line(located(file, problem));
      }
    }

    @Override
    public void end(@Nullable Tally tally) {
      warnings.forEach(
          (text, count) -> {
            if (count > MAX_REPEATS) {
              console.line(file + ": warning: " + (count - MAX_REPEATS) + " more of: " + text);
            }
          });
      if (tally != null) {
        String games = tally.games() + (tally.games() == 1 ? " game, " : " games, ");
        console.line(
            file + ": " + games + tally.moves() + " moves, " + tally.legalGames() + " legal");
      }
    }
  }

  private static final class Json implements Report {
    private final Path file;
    private final Console console;
    private @Nullable JsonLine started;

    Json(Path file, Console console) {
      this.file = file;
      this.console = console;
    }

    private JsonLine line() throws IOException {
      JsonLine line = started;
      if (line == null) {
        line = new JsonLine(console);
        started = line;
        line.field("file", file);
        line.beginList("problems");
      }
      return line;
    }

    @Override
    public void accept(Problem problem) {
      var fields = new LinkedHashMap<String, Object>();
      fields.put("line", problem.line());
      fields.put("game", problem.game());
      fields.put("severity", problem.severity().name().toLowerCase(Locale.ROOT));
      fields.put("message", problem.message());
      try {
        line().value(fields);
      } catch (IOException e) {
        throw new Console.OutputFailure(e);
      }
    }

    @Override
    public void end(@Nullable Tally tally) throws IOException {
      if (tally == null && started == null) {
        return;
      }
      try (JsonLine line = line()) {
        line.endList();
        if (tally != null) {
          line.field("games", tally.games());
          line.field("moves", tally.moves());
          line.field("legalGames", tally.legalGames());
          line.fields(tally.others());
        }
      }
    }
  }
}
