package org.kibitz.bridge.solver.search;

/** The order in which the other three hands try their cards. It affects only the speed. */
final class FollowOrder {
  private FollowOrder() {}

  /**
   * Wins as cheaply as possible unless partner wins anyway; otherwise plays low.
   *
   * @param place how many cards the trick has
   * @param winner the best of them
   */
  static long best(Layout layout, int place, long suitLed, long winner, long untried) {
    long fourth = place == 3 ? 0 : layout.contenders(layout.fourth, suitLed);
    long enemy = Math.max(winner, place == 1 ? layout.contenders(layout.third, suitLed) : fourth);
    boolean partnerAhead = (winner & (place == 2 ? layout.leader : layout.second)) != 0;
    boolean partnerWins = place == 1 ? fourth > enemy : partnerAhead && enemy == winner;
    long contenders = untried & (suitLed | layout.trumps);
    if (!partnerWins && contenders > enemy) {
      return Suits.lowest(contenders & -Suits.highest(enemy));
    }
    // Second hand covers a card that would be left to win; third hand forces out a high one.
    boolean pushes =
        place == 1
            ? winner > fourth && winner > Suits.lowest(layout.third & suitLed)
            : !partnerAhead;
    if (pushes && contenders > winner) {
      return Suits.lowest(contenders & -winner);
    }
    if (contenders == untried) {
      return Suits.lowest(untried);
    }
    return discard(
        place == 1 ? layout.second : place == 2 ? layout.third : layout.fourth,
        untried ^ contenders);
  }

  /** A low card from a long suit. */
  private static long discard(long hand, long untried) {
    int best = Integer.MIN_VALUE;
    for (long rest = untried; rest != 0; rest &= ~Suits.of(rest)) {
      int card = Long.numberOfTrailingZeros(rest);
      best = Math.max(best, 4 * Long.bitCount(hand & Suits.of(rest)) - (card & 15) << 6 | card);
    }
    return 1L << best;
  }
}
