package org.kibitz.bridge.solver.search;

/** The tricks that a side's trumps are sure to take, whoever leads. */
final class TrumpCount {
  private TrumpCount() {}

  /**
   * The tricks that a side's trumps take even if each higher enemy trump captures one. The side's
   * best trumps, as many as its longer holding, can always be played to different tricks.
   */
  static int tricks(long side, int longest, long enemy) {
    int sure = 0;
    long rest = side;
    for (int rank = 1; rank <= longest; rank++) {
      long card = Suits.highest(rest);
      rest ^= card;
      sure = Math.max(sure, rank - Long.bitCount(enemy & -card));
    }
    return sure;
  }

  /** The lowest trump whose rank must be known for {@link #tricks} to reach a number. */
  static long mark(long side, int longest, long enemy, int need) {
    if (need == 0 || longest - Long.bitCount(enemy) >= need) {
      return 0;
    }
    long rest = side;
    for (int rank = 1; ; rank++) {
      long card = Suits.highest(rest);
      rest ^= card;
      if (rank - Long.bitCount(enemy & -card) >= need) {
        return card;
      }
    }
  }
}
