package org.kibitz.draughts.rules;

/**
 * Counts the captures of men on bitboards, all men at once and without listing any. It goes as far
 * as three jumps: with four a man can come full circle, and two routes can be the same move.
 */
final class ShortCaptures {
  private static final int MOST_JUMPS = 3;

  /** A tally has this many bits for the routes of each length, the shortest lowest. */
  private static final int TALLY_BITS = 12;

  private static final int TALLY_MASK = (1 << TALLY_BITS) - 1;

  /** The ways along the two lines of a {@link Cross}, as bits. */
  private static final int UP_A = 1;

  private static final int DOWN_A = 2;
  private static final int UP_B = 4;
  private static final int DOWN_B = 8;

  private final Cross jumps;
  private final boolean takesMost;

  ShortCaptures(Cross jumps, Priority priority) {
    this.jumps = jumps;
    takesMost = priority != Priority.FREE && priority != Priority.KING_FIRST;
  }

  /** The number of legal captures of some men, or {@link Bitboards#NOT_PLAIN} if one is longer. */
  int count(long men, long enemy, long empty) {
    long tally = tally(men, 0, 0, men, enemy, empty);
    int longest = (Long.SIZE - 1 - Long.numberOfLeadingZeros(tally)) / TALLY_BITS;
    if (longest > MOST_JUMPS) {
      return Bitboards.NOT_PLAIN;
    }
    int count = 0;
    for (int length = takesMost ? longest : 1; length <= longest; length++) {
      count += (int) (tally >>> length * TALLY_BITS) & TALLY_MASK;
    }
    return count;
  }

  /** Tallies the routes that go on from some squares, which the same jumps have led to. */
  private long tally(long squares, int back, int made, long origins, long enemy, long empty) {
    if (made > MOST_JUMPS) {
      return 1L << made * TALLY_BITS;
    }
    long free = made == MOST_JUMPS ? empty | origins : empty;
    long upA = back == UP_A ? 0 : squares & Cross.up(jumps.upA(), jumps.a(), enemy, free);
    long downA = back == DOWN_A ? 0 : squares & Cross.down(jumps.downA(), jumps.a(), enemy, free);
    long upB = back == UP_B ? 0 : squares & Cross.up(jumps.upB(), jumps.b(), enemy, free);
    long downB = back == DOWN_B ? 0 : squares & Cross.down(jumps.downB(), jumps.b(), enemy, free);
    long tally = (long) Long.bitCount(squares & ~(upA | downA | upB | downB)) << made * TALLY_BITS;
    int next = made + 1;
    tally += upA == 0 ? 0 : tally(upA << 2 * jumps.a(), DOWN_A, next, origins, enemy, empty);
    tally += downA == 0 ? 0 : tally(downA >>> 2 * jumps.a(), UP_A, next, origins, enemy, empty);
    tally += upB == 0 ? 0 : tally(upB << 2 * jumps.b(), DOWN_B, next, origins, enemy, empty);
    tally += downB == 0 ? 0 : tally(downB >>> 2 * jumps.b(), UP_B, next, origins, enemy, empty);
    return tally;
  }
}
