package org.kibitz.bridge.read;

import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Wording;

/** Suits, ranks and cards in bytes. Each method gives a negative number for anything else. */
public final class Letters {
  private static final int NEITHER = -Long.SIZE;
  private static final byte[] SUITS = new byte[256];
  private static final byte[] RANKS = new byte[256];

  static {
    for (int letter = 0; letter < SUITS.length; letter++) {
      Suit suit = Suit.ofLetter(letter);
      int rank = Card.rankOf(letter);
      SUITS[letter] = (byte) (suit == null ? NEITHER : suit.ordinal() * Suit.BITS);
      RANKS[letter] = (byte) (rank == 0 ? NEITHER : rank - Card.TWO);
    }
  }

  private Letters() {}

  /** The index of the two of the suit with this letter. */
  public static int suit(byte letter) {
    return SUITS[letter & 0xFF];
  }

  /** How far above the two this rank is. */
  public static int rank(byte letter) {
    return RANKS[letter & 0xFF];
  }

  /** The index of the card written as a suit and a rank. */
  public static int card(byte suit, byte rank) {
    return suit(suit) + rank(rank);
  }

  /** The index of a card in any spelling: {@code SA}, {@code h10}, {@code ♦K} or {@code 2C}. */
  public static int card(String text) {
    String plain = Wording.typed(text).trim().replace("10", "T");
    for (int first = 0; first < 2 && plain.length() == 2; first++) {
      Suit suit = Suit.ofLetter(plain.charAt(first));
      int rank = Card.rankOf(plain.charAt(1 - first));
      if (suit != null && rank != 0) {
        return Card.of(suit, rank).index();
      }
    }
    return -1;
  }
}
