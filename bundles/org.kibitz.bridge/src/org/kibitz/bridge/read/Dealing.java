package org.kibitz.bridge.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Wording;

/** Reads the hands of a board, in PBN's or LIN's spelling, and checks them against each other. */
public final class Dealing {
  private static final int SUITS = 4;

  /** With this many cards given, uneven hands are a damaged deal and not a teacher's diagram. */
  private static final int NEARLY_ALL = 44;

  private final Faults faults;
  private final long[] hands = new long[Seat.ALL.size()];
  private final int[] fields = new int[SUITS + 1];
  private long twice;

  Dealing(Faults faults) {
    this.faults = faults;
  }

  void clear() {
    Arrays.fill(hands, 0);
    twice = 0;
  }

  /**
   * Reads a hand that starts at an index and ends before a space, a comma or the end. Suits are
   * parted by dots, led by their letters, or both.
   *
   * @return where it ends
   */
  public int hand(Seat seat, byte[] bytes, int from, int to, int line) {
    long hand = 0;
    int suit = 0;
    int count = 0;
    int at = from;
    for (; at < to; at++) {
      int rank = Letters.rank(bytes[at]);
      if (rank >= 0) {
        hand |= 1L << suit + rank;
        count++;
      } else if (bytes[at] == '.' && suit < 3 * Suit.BITS) {
        suit += Suit.BITS;
      } else {
        break;
      }
    }
    hands[seat.ordinal()] = hand;
    if (at < to && !isBetweenHands(bytes, at) || count != Long.bitCount(hand)) {
      while (at < to && !isBetweenHands(bytes, at)) {
        at++;
      }
      hand(seat, Decoder.UTF_8.decode(bytes, from, at), line);
    }
    return at;
  }

  /** Whether the byte at an index is a space of any kind or a comma. */
  public static boolean isBetweenHands(byte[] bytes, int at) {
    byte letter = bytes[at];
    return letter < 0 ? Lines.isNoBreakSpace(bytes, at) : letter <= ' ' || letter == ',';
  }

  /** Reads a hand in any spelling. */
  public void hand(Seat seat, String text, int line) {
    Arrays.fill(fields, 0);
    long repeated = 0;
    int field = 0;
    for (char letter : Wording.typed(text).replace("10", "T").toCharArray()) {
      Suit suit = Suit.ofLetter(letter);
      int rank = Card.rankOf(letter) - Card.TWO;
      if (suit != null) {
        field = suit.ordinal();
      } else if (letter == '.') {
        field++;
      } else if (rank >= 0 && field < fields.length) {
        repeated |= (long) (fields[field] & 1 << rank) << field * Suit.BITS;
        fields[field] |= 1 << rank;
      } else if (letter > ' ' && letter != '-') {
        refuse(seat, text, letter == 'X' || letter == '?', line);
        return;
      }
    }
    if (!dropSpareDot()) {
      refuse(seat, text, false, line);
      return;
    }
    twice |= repeated;
    hands[seat.ordinal()] = 0;
    for (int suit = 0; suit < SUITS; suit++) {
      hands[seat.ordinal()] |= (long) fields[suit] << suit * Suit.BITS;
    }
  }

  /** Makes four suits of five fields, if there is only one way to. */
  private boolean dropSpareDot() {
    if (fields[SUITS] == 0) {
      return true;
    }
    int empty = -1;
    for (int field = 0; field < SUITS; field++) {
      if (fields[field] == 0) {
        if (empty >= 0 && empty != field - 1) {
          return false;
        }
        empty = field;
      }
    }
    if (empty >= 0) {
      System.arraycopy(fields, empty + 1, fields, empty, SUITS - empty);
    }
    return empty >= 0;
  }

  private void refuse(Seat seat, String text, boolean vague, int line) {
    hands[seat.ordinal()] = 0;
    String hand = seat.title() + "'s hand " + Faults.quote(text);
    if (vague) {
      faults.unread(line, hand + " does not name every card, and counts as unknown");
    } else {
      faults.illegal(line, hand + " cannot be read");
    }
  }

  /** The hands read, less any card that two of them claim. */
  public Deal finish(int line) {
    long all = 0;
    long shared = 0;
    for (long hand : hands) {
      shared |= all & hand;
      all |= hand;
    }
    if ((shared | twice) != 0) {
      for (Card card : Cards.list(shared | twice)) {
        faults.illegal(line, card + " is dealt twice, to " + holders(card));
      }
      for (int seat = 0; seat < hands.length; seat++) {
        hands[seat] &= ~shared;
      }
      return Deal.of(hands);
    }
    Deal deal = Deal.of(hands);
    if (!deal.isComplete()) {
      checkLengths(deal, line);
    }
    return deal;
  }

  private String holders(Card card) {
    List<String> holders = new ArrayList<>();
    for (Seat seat : Seat.ALL) {
      if (Cards.contains(hands[seat.ordinal()], card)) {
        holders.add(seat.title());
      }
    }
    return String.join(" and ", holders);
  }

  private void checkLengths(Deal deal, int line) {
    boolean damaged = deal.tricks() > Deal.TRICKS || Cards.count(deal.cards()) > NEARLY_ALL;
    int expected = Math.min(deal.tricks(), Deal.TRICKS);
    for (Seat seat : Seat.ALL) {
      int length = Cards.count(deal.hand(seat));
      if (length != 0 && length != expected) {
        String message = seat.title() + " has " + length + " cards, not " + expected;
        if (damaged) {
          faults.illegal(line, message);
        } else {
          faults.odd(line, message);
        }
      }
    }
  }
}
