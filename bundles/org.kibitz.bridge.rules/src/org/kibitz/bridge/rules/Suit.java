package org.kibitz.bridge.rules;

import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;

/** A suit. The constants run from spades down, as a hand is written. */
public enum Suit {
  SPADES,
  HEARTS,
  DIAMONDS,
  CLUBS;

  /** The four suits, spades first. */
  public static final List<Suit> ALL = List.of(SPADES, HEARTS, DIAMONDS, CLUBS);

  /** How far apart the suits lie in a set of {@link Cards}. */
  public static final int BITS = 16;

  /** The thirteen bits of one suit's holding: the two is bit 0 and the ace bit 12. */
  public static final int ALL_RANKS = 0x1FFF;

  private static final Suit[] DOWNWARDS = {SPADES, HEARTS, DIAMONDS, CLUBS};

  public static Suit of(int ordinal) {
    return DOWNWARDS[ordinal];
  }

  /** The suit with this initial, in either case, or this symbol; otherwise null. */
  public static @Nullable Suit ofLetter(int letter) {
    return switch (letter) {
      case 'S', 's', '♠', '♤' -> SPADES;
      case 'H', 'h', '♥', '♡' -> HEARTS;
      case 'D', 'd', '♦', '♢' -> DIAMONDS;
      case 'C', 'c', '♣', '♧' -> CLUBS;
      default -> null;
    };
  }

  /** All thirteen cards of the suit, as a set of {@link Cards}. */
  public long cards() {
    return (long) ALL_RANKS << ordinal() * BITS;
  }

  public boolean isRed() {
    return this == HEARTS || this == DIAMONDS;
  }

  public char letter() {
    return "SHDC".charAt(ordinal());
  }

  public char symbol() {
    return "♠♥♦♣".charAt(ordinal());
  }

  /** The suit in words: {@code spades}. */
  public String title() {
    return name().toLowerCase(Locale.ROOT);
  }
}
