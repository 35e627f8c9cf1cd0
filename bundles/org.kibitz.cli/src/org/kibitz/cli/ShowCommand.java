package org.kibitz.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Options;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.Step;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.Paragraphs;

/** {@code kibitz show}: one game as a diagram. */
final class ShowCommand implements Command {
  private static final int WIDTH = 79;

  @Override
  public About about() {
    return new About(
        "show",
        "FILE [options]",
        "Print one game as a diagram, with its moves",
        "match.pdn --game 3 --at 20");
  }

  @Override
  public Options options(GameKinds kinds) {
    return Arguments.withReading(
        new Options()
            .addOption(Arguments.valued("game", "N", "The game's number in the file (default: 1)"))
            .addOption(Arguments.valued("at", "N|end", "After N plies or cards, or after the last"))
            .addOption(Arguments.flag("flip", "Turn the board round"))
            .addOption(
                Arguments.flag("double-dummy", "Bridge: add the grid, par and what cards cost"))
            .addOption(Arguments.json()));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    if (arguments.words().size() == 2 && arguments.words().getLast().matches("\\d+")) {
      throw new UsageException("put --game before " + arguments.words().getLast());
    }
    Path path = arguments.path();
    if (Files.isDirectory(path)) {
      throw new FileProblem(path, "this is a folder; list prints its files and games");
    }
    int number = arguments.number("game", 1, 1);
    boolean atEnd = arguments.text("at").orElse("").strip().equalsIgnoreCase("end");
    int ply = atEnd ? Integer.MAX_VALUE : arguments.number("at", 0, 0);
    Game game;
    try (GameFile file = arguments.kinds().open(path, arguments.readOptions(), Progress.NONE)) {
      game = file.find(number, console.progress(path.toString()));
    }
    Cursor cursor = Cursor.atPly(game, ply);
    Step step = atEnd ? cursor.end().step() : arguments.has("at") ? cursor.step() : game.cover();
    if (arguments.has("json")) {
      try (var line = new JsonLine(console)) {
        line.field("file", path);
        line.field("game", number);
        line.field("tags", game.tags());
        line.field("at", step.ply());
        line.fields(game.facts(step));
      }
    } else {
      boolean analysed = arguments.has("double-dummy");
      var view = new Viewpoint(arguments.has("flip"), analysed, false, WIDTH, Integer.MAX_VALUE);
      print(game, step, view, console);
    }
    console.flush();
    game.problems().forEach(problem -> console.message(CheckReport.located(path, problem)));
  }

  private static void print(Game game, Step step, Viewpoint view, Console console) {
    console.line(game.title());
    game.captions().forEach(console::line);
    console.line("");
    var diagram = game.diagram(step, view, Progress.NONE).stream().map(Span::join);
    List<String> lines = diagram.map(String::stripTrailing).toList();
    String.join("\n", lines).stripTrailing().lines().forEach(console::line);
    console.line("");
    console.line(game.status(step));
    List<Word> score = view.analysed() ? game.analysedScore(Progress.NONE) : game.score();
    if (!score.isEmpty()) {
      console.line("");
      for (List<Word> line : Paragraphs.wrap(score, WIDTH)) {
        // Once the lines are broken, the spaces that tie a number to its move have done their job.
        console.line(Paragraphs.text(line).replace('\u00a0', ' '));
      }
    }
  }
}
