package org.kibitz.bridge.paste;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;

/**
 * Hands without any format round them: {@code N:AKQ.JT9.8765.432 …}, {@code ♠AKQ ♥JT9 ♦8765 ♣432 …}
 * or LIN's {@code SAKQHJT9D8765C432,…}. They run clockwise from the seat named before them, else
 * from North, and each may have a seat of its own. Three full hands give the fourth.
 */
final class BareDeals {
  private final StringBuilder pbn = new StringBuilder();
  private final String[] hands = new String[Seat.ALL.size()];
  private Seat next = Seat.NORTH;
  private boolean anyCards;

  private BareDeals() {}

  /** The deals as PBN, or null if the text is anything else. */
  static @Nullable String toPbn(String text) {
    BareDeals deals = new BareDeals();
    String spaced = text.replace('"', ' ').replace(',', ' ').replace(":", ": ").replace(" :", ":");
    for (char symbol : "♠♥♦♣".toCharArray()) {
      spaced =
          spaced
              .replace(symbol + " ", "" + symbol)
              .replace(" " + symbol, symbol == '♠' ? " ♠" : "" + symbol);
    }
    StringTokenizer words = new StringTokenizer(spaced);
    while (words.hasMoreTokens()) {
      if (!deals.take(words.nextToken())) {
        return null;
      }
    }
    deals.endDeal();
    return deals.anyCards ? deals.pbn.toString() : null;
  }

  private boolean take(String word) {
    Seat seat = Seat.ofLetter(word.charAt(0));
    if (seat != null
        && (word.length() == 2 && word.endsWith(":")
            || word.equalsIgnoreCase(seat.title() + ":"))) {
      next = seat;
      return true;
    }
    if (!"-".equals(word) && !isHand(word)) {
      return false;
    }
    if (hands[next.ordinal()] != null) {
      endDeal();
    }
    anyCards |= word.length() > 1;
    hands[next.ordinal()] = word;
    next = next.next();
    return true;
  }

  /** Whether a word has a hand's four suits. A slip in the ranks is the reader's to report. */
  private static boolean isHand(String word) {
    int dots = 0;
    int suits = 0;
    for (char letter : word.toCharArray()) {
      dots += letter == '.' ? 1 : 0;
      Suit suit = Suit.ofLetter(letter);
      suits |= suit == null ? 0 : 1 << suit.ordinal();
    }
    return dots == 3
        || dots == 4
        || Integer.bitCount(suits) >= 3 && Suit.ofLetter(word.charAt(0)) != null;
  }

  private void endDeal() {
    List<String> given = new ArrayList<>();
    for (String hand : hands) {
      given.add(hand == null ? "-" : hand);
    }
    String game = "[Deal \"N:" + String.join(" ", given) + "\"]\n\n";
    Board board = new Paste("pbn", game).boards().get(0);
    pbn.append(board.isSound() ? "[Deal \"" + board.deal().completed() + "\"]\n\n" : game);
    Arrays.fill(hands, null);
  }
}
