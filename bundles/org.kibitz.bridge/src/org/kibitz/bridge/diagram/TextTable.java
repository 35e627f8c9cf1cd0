package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.solver.analysis.ParContract;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.diagram.Viewpoint;

/** Draws the four hands round the trick as text, with the contract, auction and traveller. */
public final class TextTable {
  /** Room for a thirteen-card suit. */
  private static final int MIN_HAND_WIDTH = 16;

  private static final int MAX_HAND_WIDTH = 22;
  private static final int HAND_HEIGHT = 5;

  /** A view with this many lines has room for blank ones between the parts. */
  private static final int AIRY_ROWS = 28;

  private static final int CALL_WIDTH = 6;
  private static final int AUCTION_WIDTH = 4 * CALL_WIDTH + 2;
  private static final int RESULT_WIDTH = 11;
  private static final int SCORE_WIDTH = 6;

  private final Scene scene;
  private final Board board;
  private final Viewpoint view;
  private final TextSheet sheet = new TextSheet();
  private final int width;
  private final int gap;

  private TextTable(Scene scene, Viewpoint view) {
    this.scene = scene;
    this.board = scene.board();
    this.view = view;
    this.width = Math.clamp(view.columns() / 3, MIN_HAND_WIDTH, MAX_HAND_WIDTH);
    this.gap = view.rows() >= AIRY_ROWS ? 1 : 0;
  }

  /** The lines, with the double-dummy grid and par beside the nearest hand if a table is given. */
  public static List<List<Span>> draw(Scene scene, @Nullable TrickTable tricks, Viewpoint view) {
    var table = new TextTable(scene, view);
    table.hands(tricks);
    table.values();
    table.auction();
    table.traveller();
    return table.sheet.lines();
  }

  private static Ink ink(Suit suit) {
    return suit.isRed() ? Ink.RED : Ink.NONE;
  }

  private void hands(@Nullable TrickTable tricks) {
    Seat bottom = scene.bottom();
    int middle = HAND_HEIGHT + gap;
    sheet.put(0, 0, Span.plain(Captions.dealer(board)));
    sheet.put(1, 0, Span.plain(Captions.vulnerable(board)));
    hand(bottom.partner(), 0, width);
    sheet.put(1, 2 * width, new Span(Captions.contract(board), Ink.NONE, Ink.NONE, true));
    if (!scene.hidden().isEmpty()) {
      sheet.put(3, 2 * width, Span.of("Double dummy shows", Ink.DIM));
      sheet.put(4, 2 * width, Span.of("the hidden hands", Ink.DIM));
    }
    hand(bottom.next(), middle, 0);
    card(bottom.partner(), middle + 1, width + 4);
    card(bottom.next(), middle + 2, width);
    card(bottom.plus(-1), middle + 2, width + 8);
    card(bottom, middle + 3, width + 4);
    hand(bottom.plus(-1), middle, 2 * width);
    if (tricks != null) {
      grid(tricks, 2 * middle);
    }
    hand(bottom, 2 * middle, width);
    Par par = tricks == null ? null : Study.par(board, tricks);
    if (par != null) {
      par(par, 2 * middle + 1, 2 * width);
    }
  }

  private void grid(TrickTable tricks, int top) {
    int column = 0;
    for (Strain strain : TrickTable.STRAINS) {
      Suit trumps = strain.trumps();
      Ink heading = trumps == null ? Ink.NONE : ink(trumps);
      sheet.put(top, column + 2, Span.of("%2s".formatted(strain.symbol()), heading));
      int row = top;
      for (Seat seat : TrickTable.DECLARERS) {
        int taken = tricks.tricks(seat, strain);
        sheet.put(++row, 0, Span.of(column == 0 ? "" + seat.letter() : "", Ink.ACCENT));
        Ink ink = taken > Contract.BOOK ? Ink.NONE : Ink.DIM;
        sheet.put(row, column + 2, Span.of("%2d".formatted(taken), ink));
      }
      column += 3;
    }
  }

  private void par(Par par, int top, int column) {
    sheet.put(top, column, Span.of(Captions.par(par), Ink.ACCENT));
    int row = top;
    for (ParContract contract : par.contracts()) {
      sheet.put(++row, column, Span.plain(contract.symbol()));
    }
  }

  private void hand(Seat seat, int row, int column) {
    Ink ink = board.isVulnerable(seat) ? Ink.RED : Ink.NONE;
    sheet.put(
        row,
        column,
        new Span(seat.title(), ink, seat == scene.turn() ? Ink.HIGHLIGHT : Ink.NONE, true));
    if (!board.player(seat).isEmpty()) {
      sheet.put(
          row,
          0,
          Span.of(
              " " + TextWidth.fit(board.player(seat), width - seat.title().length() - 2), Ink.DIM));
    }
    for (Suit suit : Suit.ALL) {
      String ranks = scene.shows(seat) ? Wording.holding(scene.hand(seat), suit) : "?";
      sheet.put(row + 1 + suit.ordinal(), column, Span.of(suit.symbol() + " " + ranks, ink(suit)));
    }
  }

  private void card(Seat seat, int row, int column) {
    Card card = scene.played(seat);
    if (card != null) {
      boolean wins = seat == scene.winner();
      sheet.put(
          row,
          column,
          new Span(card.symbol(), ink(card.suit()), wins ? Ink.HIGHLIGHT : Ink.NONE, true));
    }
  }

  /** Each value with the cards that give it, in the line that otherwise stays blank. */
  private void values() {
    Map<Integer, Long> byValue = new TreeMap<>(Comparator.reverseOrder());
    scene.values().forEach((card, tricks) -> byValue.merge(tricks, card.bit(), Long::sum));
    int row = sheet.height() + (byValue.isEmpty() ? 0 : gap);
    String label = byValue.isEmpty() ? "" : "Next card: ";
    int column = label.length();
    sheet.put(row, 0, Span.of(label, Ink.ACCENT));
    for (long cards : byValue.values()) {
      Card any = Cards.list(cards).getFirst();
      Ink verdict = scene.isBest(any) ? Ink.GOOD : Ink.BAD;
      var group = new ArrayList<>(List.of(new Span(scene.valueText(any), verdict, Ink.NONE, true)));
      for (Suit suit : Suit.ALL) {
        if (Cards.length(cards, suit) > 0) {
          group.add(Span.of(" " + suit.symbol() + Wording.holding(cards, suit), ink(suit)));
        }
      }
      int length = Span.join(group).length();
      if (column > label.length() && column + length > view.columns()) {
        row++;
        column = label.length();
      }
      for (Span span : group) {
        sheet.put(row, column, span);
      }
      column += length + 3;
    }
    sheet.put(row + (byValue.isEmpty() ? 0 : gap), 0, Span.plain(""));
  }

  /** In two blocks side by side, if one is too long for the view. */
  private void auction() {
    List<MadeCall> calls = board.calls();
    if (calls.isEmpty()) {
      return;
    }
    int top = sheet.height();
    int place = Captions.column(calls.getFirst().seat());
    int rounds = Math.ceilDiv(place + calls.size(), Seat.ALL.size());
    boolean split = top + 1 + rounds > view.rows() && view.columns() >= 2 * AUCTION_WIDTH;
    int rows = split ? Math.max(Math.ceilDiv(rounds, 2), view.rows() - top - 1) : rounds;
    for (int block = 0; block * rows < rounds; block++) {
      for (int seat = 0; seat < Seat.ALL.size(); seat++) {
        Span heading = Span.of(Seat.WEST.plus(seat).title(), Ink.DIM);
        sheet.put(top, block * AUCTION_WIDTH + seat * CALL_WIDTH, heading);
      }
    }
    for (MadeCall made : calls) {
      int round = place / Seat.ALL.size();
      int column = round / rows * AUCTION_WIDTH + place % Seat.ALL.size() * CALL_WIDTH;
      String text = Captions.call(made) + (made.remarks().alert() ? "*" : "");
      Ink ink = Captions.isRed(made.call()) ? Ink.RED : Ink.NONE;
      sheet.put(top + 1 + round % rows, column, Span.of(text, ink));
      place++;
    }
  }

  private void traveller() {
    List<TravellerLine> lines = TravellerLine.of(board);
    if (lines.isEmpty()) {
      return;
    }
    var pairs = lines.stream().flatMap(line -> Stream.of(line.northSouth(), line.eastWest()));
    int widest = pairs.mapToInt(TextWidth::of).max().orElse(0);
    int pair = Math.max(4, Math.min(widest + 2, (view.columns() - RESULT_WIDTH - SCORE_WIDTH) / 2));
    int row = sheet.height() + (board.calls().isEmpty() ? 0 : 1);
    travellerRow(row, pair, Ink.DIM, "NS", "EW", "Result", "Score");
    for (TravellerLine line : lines) {
      String result = line.outcome().resultText();
      travellerRow(
          ++row, pair, Ink.NONE, line.northSouth(), line.eastWest(), result, line.scoreText());
    }
  }

  private void travellerRow(int row, int pair, Ink ink, String... cells) {
    sheet.put(row, 0, Span.of(TextWidth.fit(cells[0], pair - 1), ink));
    sheet.put(row, pair, Span.of(TextWidth.fit(cells[1], pair - 1), ink));
    sheet.put(row, 2 * pair, Span.of(cells[2], ink));
    String score = TextWidth.padding(cells[3], SCORE_WIDTH) + cells[3];
    sheet.put(row, 2 * pair + RESULT_WIDTH, Span.of(score, ink));
  }
}
