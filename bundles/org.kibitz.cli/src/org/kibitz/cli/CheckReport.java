package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Tally;

/** Prints one file's problems as they are found, since there may be millions. */
sealed interface CheckReport extends Consumer<Problem> {
  /** Ends the report, with null if the file could not be read to its end. */
  void end(@Nullable Tally tally) throws IOException;

  static CheckReport of(Path file, Arguments arguments, Console console) {
    return arguments.has("json")
        ? new Json(file, console)
        : new Text(file, console, new LinkedHashMap<>());
  }

  /** A problem as compilers and editors write one. */
  static String located(Path file, Problem problem) {
    return file + ":" + problem.line() + ": " + problem.describe();
  }

  /** An archive can have the same oddity in every game, so repeats of a warning are counted. */
  record Text(Path file, Console console, Map<String, Integer> warnings) implements CheckReport {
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
      warnings.forEach((text, count) -> {
        if (count > MAX_REPEATS) {
          console.line(file + ": warning: " + (count - MAX_REPEATS) + " more of: " + text);
        }
      });
      if (tally != null) {
        String counts = counted(tally.games(), "game") + ", " + counted(tally.moves(), "move");
        console.line(file + ": " + counts + ", " + tally.legalGames() + " legal");
      }
    }

    private static String counted(long count, String thing) {
      return count + " " + thing + (count == 1 ? "" : "s");
    }
  }

  /** One object, whose list of problems comes before the counts. */
  final class Json implements CheckReport {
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
