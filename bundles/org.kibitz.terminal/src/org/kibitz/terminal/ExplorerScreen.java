package org.kibitz.terminal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Summary;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.Paragraphs;
import org.kibitz.presentation.SummaryTable;
import org.kibitz.search.Search;

/**
 * The opening explorer: the moves that the viewer's games played in a position, and with what end.
 */
final class ExplorerScreen implements Screen {
  private static final int TABLE_WIDTH = 44;

  /** With less room than this beside the table, the board is left out. */
  private static final int NARROWEST_BOARD = 26;

  private static final int GUTTER = 3;

  private final Stage stage;
  private final Library library;
  private final GameKind kind;
  private final Form form;
  private final Inquiry inquiry;
  private final DiagramPane diagram;
  private final List<String> played = new ArrayList<>();
  private Cursor cursor;
  private boolean flipped;
  private int selected;

  /** What keys asked of a list of moves that had not come yet. */
  private final Deque<Runnable> typedAhead = new ArrayDeque<>();

  ExplorerScreen(Stage stage, Library library, GameKind kind, Cursor cursor, boolean flipped) {
    this.stage = stage;
    this.library = library;
    this.kind = kind;
    this.form = form(kind).orElseThrow();
    this.inquiry = new Inquiry(stage, library.catalogue(), 0, _ -> answered());
    this.diagram = new DiagramPane(new Errand(stage));
    this.cursor = cursor;
    this.flipped = flipped;
    inquiry.ask(search());
  }

  /** The way in which a kind searches for the position on the board, if it has one. */
  static Optional<Form> form(GameKind kind) {
    return kind.indexer().forms().stream().filter(form -> form.followsBoard(Map.of())).findFirst();
  }

  private Search search() {
    return Search.of("", kind, form.query(Map.of(), cursor.step()));
  }

  private List<Summary.Row> moves() {
    return inquiry.isCurrent() ? inquiry.found().summary().rows() : List.of();
  }

  @Override
  public void draw(Frame frame) {
    inquiry.catchUp();
    frame.bar("Explorer  " + String.join(" ", played), inquiry.describe());
    int room = frame.width() - TABLE_WIDTH - GUTTER;
    int left = 1;
    if (room >= NARROWEST_BOARD) {
      boolean colour = frame.looks().hasColour();
      diagram.show(cursor, new Viewpoint(flipped, false, colour, room, frame.bodyHeight()));
      diagram.draw(frame, Frame.TOP + (diagram.height() + 1 < frame.bodyHeight() ? 1 : 0), 0, room);
      left += Math.min(room, diagram.width()) + GUTTER;
    }
    if (inquiry.isCurrent()) {
      drawMoves(frame, left);
    }
    frame.status(cursor.game().status(cursor.step()), "", Looks.BOLD);
  }

  private void drawMoves(Frame frame, int left) {
    Summary summary = inquiry.found().summary();
    int row = Frame.TOP + 1;
    for (String line : Paragraphs.wrap(summary.caption(), Math.max(1, frame.width() - left))) {
      frame.put(row++, left, line, Looks.PLAIN);
    }
    List<String> lines = new SummaryTable(summary).text();
    if (lines.isEmpty()) {
      frame.put(row + 1, left, "No game goes on from here.", Looks.DIM);
      return;
    }
    frame.put(++row, left, lines.getFirst(), frame.looks().of(Ink.ACCENT).bold());
    int fitting = Math.max(1, frame.statusRow() - row - 1);
    int first = Math.max(0, selected - fitting + 1);
    for (int move = first; move < Math.min(summary.rows().size(), first + fitting); move++) {
      AttributedStyle style = move == selected ? Looks.CURRENT : Looks.PLAIN;
      frame.put(++row, left, lines.get(move + 1), style);
    }
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(
        key(Keyboard.UP, "choose", "Previous move in the list", () -> select(selected - 1)),
        key(Keyboard.DOWN, "choose", "Next move in the list", () -> select(selected + 1)),
        key(Keyboard.RIGHT, "play", "Play the chosen move", this::play),
        key(Keyboard.LEFT, "undo", "Take a move back", this::takeBack),
        new Shortcut(Keyboard.ENTER, "games", "List the games that reach here", this::listGames),
        new Shortcut("f", "", "Turn the board round", () -> flipped = !flipped));
  }

  private Shortcut key(String key, String hint, String meaning, Runnable action) {
    return new Shortcut(
        key,
        hint,
        meaning,
        () -> {
          typedAhead.add(action);
          takeKeys();
        });
  }

  private void answered() {
    select(selected);
    takeKeys();
  }

  private void takeKeys() {
    while (inquiry.isCurrent() && !typedAhead.isEmpty()) {
      typedAhead.remove().run();
    }
  }

  private void select(int move) {
    selected = Math.clamp(move, 0, Math.max(0, moves().size() - 1));
  }

  private void play() {
    var move = moves().isEmpty() ? null : moves().get(selected).move();
    if (move != null) {
      played.add(moves().get(selected).cells().getFirst());
      go(cursor.at(move.apply(cursor.game(), cursor.step())));
    }
  }

  private void takeBack() {
    if (!played.isEmpty()) {
      played.removeLast();
    }
    go(cursor.back());
  }

  private void go(Cursor there) {
    cursor = there;
    selected = 0;
    inquiry.ask(search());
  }

  private void listGames() {
    typedAhead.clear();
    stage.open(new HitsScreen(stage, library, search()));
  }

  @Override
  public void close() throws IOException {
    diagram.close();
    inquiry.close();
  }
}
