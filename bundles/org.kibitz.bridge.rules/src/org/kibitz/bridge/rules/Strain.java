package org.kibitz.bridge.rules;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** What a bid names: a trump suit or no-trumps. The constants run upwards, as in the auction. */
public enum Strain {
  CLUBS(Suit.CLUBS),
  DIAMONDS(Suit.DIAMONDS),
  HEARTS(Suit.HEARTS),
  SPADES(Suit.SPADES),
  NO_TRUMP(null);

  /** The five strains, clubs first. */
  public static final List<Strain> ALL = List.of(CLUBS, DIAMONDS, HEARTS, SPADES, NO_TRUMP);

  private final @Nullable Suit trumps;

  Strain(@Nullable Suit trumps) {
    this.trumps = trumps;
  }

  public static Strain of(Suit trumps) {
    return ALL.get(SPADES.ordinal() - trumps.ordinal());
  }

  /** The strain with this initial ({@code N} for no-trumps) or symbol, or null. */
  public static @Nullable Strain ofLetter(int letter) {
    if (letter == 'N' || letter == 'n') {
      return NO_TRUMP;
    }
    Suit suit = Suit.ofLetter(letter);
    return suit == null ? null : of(suit);
  }

  /** The trump suit, or null in no-trumps. */
  public @Nullable Suit trumps() {
    return trumps;
  }

  /** The trumps as a set of {@link Cards}, empty in no-trumps. */
  public long trumpCards() {
    Suit suit = trumps;
    return suit == null ? 0 : suit.cards();
  }

  public boolean isMinor() {
    return this == CLUBS || this == DIAMONDS;
  }

  /** As PBN writes it: {@code S} or {@code NT}. */
  public String letters() {
    Suit suit = trumps;
    return suit == null ? "NT" : String.valueOf(suit.letter());
  }

  /** As a player reads it: {@code ♠} or {@code NT}. */
  public String symbol() {
    Suit suit = trumps;
    return suit == null ? "NT" : String.valueOf(suit.symbol());
  }
}
