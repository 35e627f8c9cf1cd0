package org.kibitz.bridge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;

/** Draws the four hands round the trick as text, with the contract, auction and traveller. */
final class TextTable {
  /** Room for a thirteen-card suit. */
  private static final int MIN_HAND_WIDTH = 16;

  private static final int MAX_HAND_WIDTH = 20;
  private static final int HAND_HEIGHT = 5;
  private static final int CALL_WIDTH = 7;
  private static final int AUCTION_WIDTH = 4 * CALL_WIDTH;

  private final Scene scene;
  private final Board board;
  private final TextSheet sheet = new TextSheet();
  private final int width;

  private TextTable(Scene scene, int width) {
    this.scene = scene;
    this.board = scene.board();
    this.width = width;
  }

  static List<List<Span>> draw(Scene scene, Viewpoint view) {
    var table =
        new TextTable(
            scene,
            Math.clamp((view.columns() - AUCTION_WIDTH) / 3, MIN_HAND_WIDTH, MAX_HAND_WIDTH));
    table.hands();
    table.below(view);
    return table.sheet.lines();
  }

  private static Ink ink(Suit suit) {
    return suit.isRed() ? Ink.RED : Ink.NONE;
  }

  private void hands() {
    Seat bottom = scene.bottom();
    hand(bottom.partner(), 0, width);
    hand(bottom.next(), HAND_HEIGHT, 0);
    card(bottom.partner(), HAND_HEIGHT + 1, width + 4);
    card(bottom.next(), HAND_HEIGHT + 2, width);
    card(bottom.plus(-1), HAND_HEIGHT + 2, width + 8);
    card(bottom, HAND_HEIGHT + 3, width + 4);
    hand(bottom.plus(-1), HAND_HEIGHT, 2 * width);
    hand(bottom, 2 * HAND_HEIGHT, width);
  }

  private void hand(Seat seat, int row, int column) {
    Vulnerability vulnerability = board.vulnerability();
    Ink ink = vulnerability != null && vulnerability.includes(seat) ? Ink.RED : Ink.NONE;
    sheet.put(
        row,
        column,
        new Span(seat.title(), ink, seat == scene.turn() ? Ink.HIGHLIGHT : Ink.NONE, true));
    if (!board.player(seat).isEmpty()) {
      sheet.put(
          row,
          0,
          Span.of(
              " " + TextSheet.fit(board.player(seat), width - seat.title().length() - 2), Ink.DIM));
    }
    for (Suit suit : Suit.ALL) {
      String ranks = board.deal().isKnown(seat) ? Wording.holding(scene.hand(seat), suit) : "?";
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

  private void below(Viewpoint view) {
    int row = sheet.height() + 1;
    for (String caption : List.of(Captions.contract(board), Captions.conditions(board))) {
      if (!caption.isEmpty()) {
        sheet.put(row++, 0, Span.plain(caption));
      }
    }
    values();
    TextSheet auction = auction();
    if (sheet.height() + 1 + auction.height() <= view.rows()) {
      sheet.put(sheet.height() + 1, 0, auction);
    } else if (view.columns() >= 3 * width + AUCTION_WIDTH) {
      sheet.put(0, 3 * width + 1, auction);
    } else {
      sheet.put(sheet.height(), 0, auction);
    }
    traveller(view.rows());
  }

  /** Each value, with the cards that give it. */
  private void values() {
    Map<Integer, List<Card>> byValue = new TreeMap<>(Comparator.reverseOrder());
    scene
        .values()
        .forEach(
            (card, tricks) -> byValue.computeIfAbsent(tricks, key -> new ArrayList<>()).add(card));
    for (List<Card> cards : byValue.values()) {
      int row = sheet.height();
      Ink ink = scene.isBest(cards.getFirst()) ? Ink.GOOD : Ink.BAD;
      sheet.put(row, 0, Span.of("Double dummy " + scene.valueText(cards.getFirst()), ink));
      for (Card card : cards) {
        sheet.put(row, MIN_HAND_WIDTH, Span.of(" " + card.symbol(), ink(card.suit())));
      }
    }
  }

  private TextSheet auction() {
    var auction = new TextSheet();
    List<MadeCall> calls = board.calls();
    for (int column = 0; column < Seat.ALL.size() && !calls.isEmpty(); column++) {
      auction.put(0, column * CALL_WIDTH, Span.of(Seat.WEST.plus(column).title(), Ink.DIM));
    }
    int place = calls.isEmpty() ? 0 : Captions.column(calls.getFirst().seat());
    for (MadeCall made : calls) {
      String text = Captions.call(made) + (made.remarks().alert() ? "*" : "");
      auction.put(
          1 + place / 4,
          place % 4 * CALL_WIDTH,
          Span.of(text, Captions.isRed(made.call()) ? Ink.RED : Ink.NONE));
      place++;
    }
    return auction;
  }

  private void traveller(int maxRows) {
    List<TravellerLine> lines = TravellerLine.of(board);
    int room = maxRows - sheet.height() - 2;
    if (lines.isEmpty() || room < 2) {
      return;
    }
    int shown = lines.size() <= room ? lines.size() : room - 1;
    int pairWidth =
        2
            + lines.stream()
                .mapToInt(line -> Math.max(line.northSouth().length(), line.eastWest().length()))
                .max()
                .orElse(0);
    int pair = Math.clamp(pairWidth, 4, width);
    String format = "%-" + pair + "s%-" + pair + "s%-12s%6s";
    sheet.put(
        sheet.height() + 1, 0, Span.of(format.formatted("NS", "EW", "Result", "Score"), Ink.DIM));
    for (TravellerLine line : lines.subList(0, shown)) {
      String text =
          format.formatted(
              TextSheet.fit(line.northSouth(), pair - 1),
              TextSheet.fit(line.eastWest(), pair - 1),
              line.outcome().resultText(),
              line.scoreText());
      sheet.put(sheet.height(), 0, Span.plain(text));
    }
    if (shown < lines.size()) {
      sheet.put(
          sheet.height(), 0, Span.of("and " + (lines.size() - shown) + " more tables", Ink.DIM));
    }
  }
}
