package org.kibitz.bridge.rules;

import java.util.Objects;

/** A playing card. There is one instance of each, so {@code ==} compares them. */
public final class Card {
  public static final int TWO = 2;
  public static final int TEN = 10;
  public static final int JACK = 11;
  public static final int QUEEN = 12;
  public static final int KING = 13;
  public static final int ACE = 14;

  private static final String RANK_LETTERS = "23456789TJQKA";
  private static final Card[] BY_INDEX = pack();

  private final Suit suit;
  private final int index;

  private Card(Suit suit, int rank) {
    this.suit = suit;
    this.index = suit.ordinal() * Suit.BITS + rank - TWO;
  }

  private static Card[] pack() {
    Card[] pack = new Card[Long.SIZE];
    for (Suit suit : Suit.ALL) {
      for (int rank = TWO; rank <= ACE; rank++) {
        Card card = new Card(suit, rank);
        pack[card.index] = card;
      }
    }
    return pack;
  }

  /** The card of a rank from {@link #TWO} to {@link #ACE}. */
  public static Card of(Suit suit, int rank) {
    if (rank < TWO || rank > ACE) {
      throw new IllegalArgumentException("no card has rank " + rank);
    }
    return BY_INDEX[suit.ordinal() * Suit.BITS + rank - TWO];
  }

  /** The card with this {@link #index()}. */
  public static Card ofIndex(int index) {
    return Objects.requireNonNull(BY_INDEX[index], "no card has this index");
  }

  /**
   * Reads {@code SA}, {@code h10} or {@code ♦T}.
   *
   * @throws IllegalArgumentException if the text is no card
   */
  public static Card parse(String text) {
    String plain = text.replace("10", "T");
    Suit suit = plain.length() == 2 ? Suit.ofLetter(plain.charAt(0)) : null;
    if (suit == null || rankOf(plain.charAt(1)) == 0) {
      throw new IllegalArgumentException("\"" + text + "\" is not a card");
    }
    return of(suit, rankOf(plain.charAt(1)));
  }

  /** The rank that a letter or digit stands for, in either case, or 0. */
  public static int rankOf(int letter) {
    return switch (letter) {
      case 'A', 'a' -> ACE;
      case 'K', 'k' -> KING;
      case 'Q', 'q' -> QUEEN;
      case 'J', 'j' -> JACK;
      case 'T', 't' -> TEN;
      default -> letter >= '2' && letter <= '9' ? letter - '0' : 0;
    };
  }

  public Suit suit() {
    return suit;
  }

  /** From {@link #TWO} to {@link #ACE}. */
  public int rank() {
    return index % Suit.BITS + TWO;
  }

  /** The number of this card's bit in a set of {@link Cards}. */
  public int index() {
    return index;
  }

  /** This card alone, as a set of {@link Cards}. */
  public long bit() {
    return 1L << index;
  }

  /** Whether this card takes the lead in a trick from the one that was winning it. */
  public boolean beats(Card winning, Strain strain) {
    return suit == winning.suit ? index > winning.index : suit == strain.trumps();
  }

  /** One character, with {@code T} for the ten. */
  public char rankLetter() {
    return RANK_LETTERS.charAt(rank() - TWO);
  }

  /** As a player reads it: {@code ♠A}. */
  public String symbol() {
    return "" + suit.symbol() + rankLetter();
  }

  /** As PBN writes it: {@code SA}. */
  @Override
  public String toString() {
    return "" + suit.letter() + rankLetter();
  }
}
