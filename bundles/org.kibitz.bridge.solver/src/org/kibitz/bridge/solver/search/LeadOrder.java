package org.kibitz.bridge.solver.search;

/** The order in which to try leads. It affects only the speed of the search. */
final class LeadOrder {
  private LeadOrder() {}

  /** Lists the choices, best first, with the card's index in the low six bits, and counts them. */
  static int rank(TrickSearch trick, long choices, int[] leads) {
    int count = 0;
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int lead = score(trick, Suits.lowest(rest), choices) << 6 | Long.numberOfTrailingZeros(rest);
      int at = count++;
      for (; at > 0 && leads[at - 1] < lead; at--) {
        leads[at] = leads[at - 1];
      }
      leads[at] = lead;
    }
    return count;
  }

  private static int score(TrickSearch trick, long card, long choices) {
    long suit = Suits.of(card);
    long second = trick.secondHand & suit;
    long third = trick.thirdHand & suit;
    long fourth = trick.fourthHand & suit;
    boolean low = card == Suits.lowest(choices & suit);
    int score = -2 * (Long.bitCount(second) + Long.bitCount(fourth));
    if (ruffs(trick, trick.secondHand, suit) || ruffs(trick, trick.fourthHand, suit)) {
      return score - (low ? 30 : 50);
    }
    if (ruffs(trick, trick.thirdHand, suit)) {
      return score + (low ? 60 : 0);
    }
    if (card > (second | third | fourth)) {
      return score + 45;
    }
    if (third > (second | fourth)) {
      return score + (low ? 42 : 10);
    }
    return score + (third > fourth ? 20 : 0) + (low ? 5 : 0);
  }

  private static boolean ruffs(TrickSearch trick, long hand, long suit) {
    return (hand & suit) == 0 && (hand & trick.trumps) != 0;
  }
}
