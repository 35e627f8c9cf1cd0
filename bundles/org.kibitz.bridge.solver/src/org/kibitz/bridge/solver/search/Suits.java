package org.kibitz.bridge.solver.search;

/** Arithmetic on all four suits of a set of cards at once. A single card is a set of one. */
final class Suits {
  /** The lowest bit of each suit. */
  static final long TWOS = 0x0001_0001_0001_0001L;

  /** The bit just above each ace. */
  private static final long ABOVE_ACES = TWOS << 13;

  private static final long PACK = ABOVE_ACES - TWOS;

  /** The cards of the suit that starts at bit 0. */
  static final int RANKS = 0x1FFF;

  private Suits() {}

  /** The whole suit of a card, or of the lowest bit among several. */
  static long of(long card) {
    return (long) RANKS << (Long.numberOfTrailingZeros(card) & 48);
  }

  /** The suits in which one set has a higher card than another, as all sixteen bits of each. */
  static long toppedBy(long cards, long others) {
    return ((ABOVE_ACES - TWOS + cards - others & ABOVE_ACES) >>> 13) * 0xFFFF;
  }

  /** The larger of two small numbers in each suit. */
  static long max(long one, long other) {
    return other ^ (one ^ other) & toppedBy(one, other);
  }

  /** The smaller of two small numbers in each suit. */
  static long min(long one, long other) {
    return one ^ (one ^ other) & toppedBy(one, other);
  }

  /** The total of a small number in each suit. */
  static int sum(long numbers) {
    return (int) (numbers * TWOS >>> 48);
  }

  static long lowest(long cards) {
    return cards & -cards;
  }

  /** The highest of the cards, of which there must be one. */
  static long highest(long cards) {
    return Long.MIN_VALUE >>> Long.numberOfLeadingZeros(cards);
  }

  /** In each suit, every rank from the lowest of these cards upwards. */
  static long fromLowest(long cards) {
    return (ABOVE_ACES - cards | cards) & PACK;
  }

  /** The cards less the lowest of each suit. */
  static long withoutLowest(long cards) {
    return cards & (cards | ABOVE_ACES) - TWOS;
  }

  /**
   * The lowest card of each run in a hand.
   *
   * @param live the hand and the cards that can separate its runs
   */
  static long runBottoms(long hand, long live) {
    // The carry of the addition crosses the gap between a card and the next live one.
    return hand & ~((hand << 1) + (~live & PACK));
  }

  /** A card of a hand and those that touch it from above. */
  static long runFrom(long card, long hand, long live) {
    return hand & lowest((live & ~hand | ABOVE_ACES) & -card) - card;
  }
}
