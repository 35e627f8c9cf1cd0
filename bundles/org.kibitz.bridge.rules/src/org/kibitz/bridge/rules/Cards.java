package org.kibitz.bridge.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * Sets of cards, such as hands, held in a {@code long}.
 *
 * <p>Each suit has 16 bits: spades the lowest, then hearts, diamonds and clubs. Within a suit the
 * two is bit 0 and the ace bit 12; the other three bits are clear.
 */
public final class Cards {
  /** The whole pack. */
  public static final long PACK = 0x1FFF_1FFF_1FFF_1FFFL;

  private Cards() {}

  public static int count(long cards) {
    return Long.bitCount(cards);
  }

  public static boolean contains(long cards, Card card) {
    return (cards & card.bit()) != 0;
  }

  /** One suit's thirteen bits. */
  public static int holding(long cards, Suit suit) {
    return (int) (cards >>> suit.ordinal() * Suit.BITS) & Suit.ALL_RANKS;
  }

  public static int length(long cards, Suit suit) {
    return Integer.bitCount(holding(cards, suit));
  }

  /** High-card points: four for an ace, down to one for a jack. */
  public static int points(long cards) {
    long jacks = 0x0001_0001_0001_0001L << Card.JACK - Card.TWO;
    int points = 0;
    for (int honour = 0; honour < 4; honour++) {
      points += (honour + 1) * count(cards & jacks << honour);
    }
    return points;
  }

  /** The cards as a hand is sorted: spades first, each suit from the top. */
  public static List<Card> list(long cards) {
    List<Card> list = new ArrayList<>(count(cards));
    for (Suit suit : Suit.ALL) {
      for (long left = cards & suit.cards(); left != 0; left ^= Long.highestOneBit(left)) {
        list.add(Card.ofIndex(Long.SIZE - 1 - Long.numberOfLeadingZeros(left)));
      }
    }
    return list;
  }

  /** One suit's ranks from the top, such as {@code AQT4}; empty for a void. */
  public static String ranks(long cards, Suit suit) {
    StringBuilder ranks = new StringBuilder();
    for (Card card : list(cards & suit.cards())) {
      ranks.append(card.rankLetter());
    }
    return ranks.toString();
  }

  /** A hand as PBN writes it: {@code AQT4.K92..J87543}. */
  public static String text(long cards) {
    List<String> suits = new ArrayList<>();
    for (Suit suit : Suit.ALL) {
      suits.add(ranks(cards, suit));
    }
    return String.join(".", suits);
  }

  /**
   * Reads what {@link #text} writes.
   *
   * @throws IllegalArgumentException if the text is not four suits of ranks
   */
  public static long parse(String text) {
    long cards = 0;
    int suit = 0;
    for (char letter : text.toCharArray()) {
      if (letter == '.') {
        suit++;
      } else if (suit < Suit.ALL.size() && Card.rankOf(letter) != 0) {
        cards |= Card.of(Suit.of(suit), Card.rankOf(letter)).bit();
      } else {
        throw new IllegalArgumentException("\"" + text + "\" is not a hand");
      }
    }
    if (suit != Suit.ALL.size() - 1) {
      throw new IllegalArgumentException("\"" + text + "\" does not have four suits");
    }
    return cards;
  }
}
