package org.kibitz.bridge.solver.search;

/** The order in which the other three hands try their cards. It affects only the speed. */
final class FollowOrder {
  private FollowOrder() {}

  static long best(TrickSearch trick, int place, long untried, long winner, long beating) {
    long threat =
        place == 1
            ? strongest(trick, trick.thirdHand)
            : place == 2 ? strongest(trick, trick.fourthHand) : 0;
    long enemy = (threat & beating) != 0 ? threat : winner;
    boolean partnerWins =
        place == 1
            ? (strongest(trick, trick.fourthHand) & trick.beating(enemy)) != 0
            : enemy == winner && (winner & (place == 2 ? trick.leaderHand : trick.secondHand)) != 0;
    if (!partnerWins) {
      long winners = untried & trick.beating(enemy);
      if (winners != 0) {
        return Suits.lowest(winners);
      }
      if (place == 2 && (winner & trick.secondHand) != 0 && (untried & beating) != 0) {
        return Suits.lowest(untried & beating);
      }
    }
    return cheapest(trick, place, untried);
  }

  private static long cheapest(TrickSearch trick, int place, long untried) {
    long discards = untried & ~trick.trumps;
    if ((untried & trick.suitLed) != 0 || discards == 0) {
      return Suits.lowest(untried);
    }
    long hand = place == 1 ? trick.secondHand : place == 2 ? trick.thirdHand : trick.fourthHand;
    long best = 0;
    int bestScore = Integer.MIN_VALUE;
    for (long rest = discards; rest != 0; rest &= ~Suits.of(rest)) {
      long card = Suits.lowest(rest);
      int score =
          4 * Long.bitCount(hand & Suits.of(card)) - (Long.numberOfTrailingZeros(card) & 15);
      if (score > bestScore) {
        best = card;
        bestScore = score;
      }
    }
    return best;
  }

  /** A hand's best card for this trick, or none if it can only discard. */
  private static long strongest(TrickSearch trick, long hand) {
    return Long.highestOneBit(hand & ((hand & trick.suitLed) != 0 ? trick.suitLed : trick.trumps));
  }
}
