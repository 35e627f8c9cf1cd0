package org.kibitz.terminal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.presentation.Cursor;

/** One game: its diagram, and beside or under it the score. */
final class GameScreen implements Screen {
  /** The score needs this much room beside the diagram. */
  private static final int SCORE_WIDTH = 24;

  /** In a narrower window the score goes under the diagram. */
  private static final int SIDE_BY_SIDE_WIDTH = 72;

  /** Longer lines are hard to read. */
  private static final int MAX_SCORE_WIDTH = 90;

  private static final int GUTTER = 2;

  private final Stage stage;
  private final Library library;
  private final Shelf shelf;
  private final DiagramPane diagram;
  private final Errand reviewing;
  private Watch watch;
  private Cursor cursor;
  private ScorePane score;
  private boolean flipped;
  private boolean analysed;
  private boolean tags;

  /** Lines scrolled by hand since the last step. */
  private int scrolled;

  private GameScreen(Stage stage, Library library, Shelf shelf, Cursor cursor) {
    this.stage = stage;
    this.library = library;
    this.reviewing = new Errand(stage);
    this.watch = new Watch(shelf.selected().file());
    this.shelf = shelf;
    this.diagram = new DiagramPane(new Errand(stage));
    this.cursor = cursor;
    this.score = ScorePane.ofMoves(cursor.game(), cursor.game().score());
  }

  /** Shows the selected game of a shelf. */
  static void open(Stage stage, Library library, Shelf shelf) {
    try {
      stage.open(new GameScreen(stage, library, shelf, shelf.selected().read()));
    } catch (IOException e) {
      stage.report(e);
    }
  }

  @Override
  public void draw(Frame frame) {
    Game game = cursor.game();
    Listing listing = shelf.listing();
    int number = shelf.selected().number();
    frame.bar(
        game.title(),
        "Game " + (number == listing.selected() + 1 ? "" : number + " · ") + listing.place());
    boolean beside = frame.width() >= SIDE_BY_SIDE_WIDTH;
    int height = frame.bodyHeight();
    int room = frame.width() - 2 - (beside ? GUTTER + SCORE_WIDTH : 0);
    int rows = beside ? height : 2 * height / 3;
    diagram.show(cursor, new Viewpoint(flipped, analysed, frame.looks().hasColour(), room, rows));
    int left = beside ? 1 + Math.min(room, diagram.width()) + GUTTER : 1;
    int margin = beside && diagram.height() + 1 < height ? 1 : 0;
    int above = beside ? margin : Math.min(height, diagram.height() + 1);
    int width = Math.clamp(frame.width() - left - 1, 1, MAX_SCORE_WIDTH);
    score.lay(width, height - above, cursor.step());
    int overflow = Math.max(0, diagram.height() - height);
    scrolled = Math.clamp(scrolled, -score.linesAbove(), Math.max(score.linesBelow(), overflow));
    diagram.draw(frame, Frame.TOP + margin, Math.clamp(scrolled, 0, overflow), room);
    score.draw(frame, Frame.TOP + above, left, scrolled);
    boolean more = scrolled < Math.max(score.linesBelow(), overflow);
    frame.status(game.status(cursor.step()), aside(more), Looks.BOLD);
  }

  private String aside(boolean moreText) {
    if (watch.hasChanged()) {
      return "the file has changed";
    }
    return diagram.isAnalysing() || reviewing.isRunning() ? "analysing…" : moreText ? "j more" : "";
  }

  @Override
  public List<Shortcut> shortcuts() {
    var all = new ArrayList<Shortcut>();
    all.add(step(Keyboard.LEFT, "step", "Previous move or trick", Cursor::previous));
    all.add(step(Keyboard.RIGHT, "step", "Next move or trick", Cursor::next));
    if (cursor.home().next().step().ply() > 1) {
      all.add(step(",", "card", "One card back", Cursor::back));
      all.add(step(".", "card", "One card on", Cursor::forward));
    }
    if (score.hasVariations()) {
      all.add(step(Keyboard.DOWN, "variations", "Into the next variation", Cursor::down));
      all.add(step(Keyboard.UP, "variations", "Back out of the variation", Cursor::up));
    } else {
      all.add(new Shortcut(Keyboard.DOWN, "", "Scroll down", () -> scrolled++));
      all.add(new Shortcut(Keyboard.UP, "", "Scroll up", () -> scrolled--));
    }
    all.add(step(Keyboard.HOME, "", "The start", Cursor::home));
    all.add(step(Keyboard.END, "", "The end of the line", Cursor::end));
    String analysis = cursor.game().analysisName();
    if (!analysis.isEmpty()) {
      all.add(new Shortcut("d", analysis, "Show or hide " + analysis, this::switchAnalysis));
    }
    if (analysed && !score.beforeMarks().isEmpty()) {
      all.add(step("m", "mistake", "To the next card that cost", this::nextMistake));
    }
    GameKind kind = shelf.selected().model().games().kind();
    if (ExplorerScreen.form(kind).isPresent()) {
      all.add(new Shortcut("x", "explore", "What all games played here", () -> explore(kind)));
    }
    all.add(new Shortcut(Keyboard.PAGE_UP, "game", "Previous game", () -> page(-1)));
    all.add(new Shortcut(Keyboard.PAGE_DOWN, "game", "Next game", () -> page(1)));
    all.add(new Shortcut("f", "flip", "Turn the board round", () -> flipped = !flipped));
    all.add(new Shortcut("t", "tags", "Show the tags, or the moves", this::switchText));
    all.add(new Shortcut("j", "", "Scroll the text down", () -> scrolled++));
    all.add(new Shortcut("k", "", "Scroll the text up", () -> scrolled--));
    return all;
  }

  private Shortcut step(String key, String hint, String meaning, UnaryOperator<Cursor> move) {
    return new Shortcut(
        key,
        hint,
        meaning,
        () -> {
          cursor = move.apply(cursor);
          scrolled = 0;
        });
  }

  private void page(int games) {
    Listing listing = shelf.listing();
    int before = listing.selected();
    listing.select(before + games);
    if (listing.selected() != before) {
      try {
        cursor = shelf.selected().read();
        watch = new Watch(shelf.selected().file());
        setText();
      } catch (IOException e) {
        listing.select(before);
        stage.report(e);
      }
    }
  }

  private void switchText() {
    tags = !tags;
    setText();
  }

  private void switchAnalysis() {
    analysed = !analysed;
    setText();
  }

  private void setText() {
    Game game = cursor.game();
    score = tags ? ScorePane.ofTags(game) : ScorePane.ofMoves(game, game.score());
    scrolled = 0;
    reviewing.cancel();
    if (analysed && !tags) {
      reviewing.start(game::analysedScore, words -> score = ScorePane.ofMoves(game, words));
    }
  }

  /** After the last mistake comes the first again. */
  private Cursor nextMistake(Cursor from) {
    List<Step> steps = score.beforeMarks();
    var later = steps.stream().filter(step -> step.ply() > from.step().ply());
    return from.at(later.findFirst().orElse(steps.getFirst()));
  }

  private void explore(GameKind kind) {
    try {
      stage.open(new ExplorerScreen(stage, library, kind, cursor, flipped));
    } catch (IllegalArgumentException noPosition) {
      stage.say(String.valueOf(noPosition.getMessage()));
    }
  }

  @Override
  public void close() {
    diagram.close();
    reviewing.close();
  }
}
