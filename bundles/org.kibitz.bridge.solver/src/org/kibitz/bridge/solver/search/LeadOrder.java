package org.kibitz.bridge.solver.search;

/** The order in which to try leads. It affects only the speed of the search. */
final class LeadOrder {
  /** The character that stands for a weight of zero in {@link LeadWeights}. */
  static final char ZERO_WEIGHT = '?';

  /** Keeps those characters clear of the quotation mark and the backslash. */
  static final int MAX_WEIGHT = 28;

  private static final byte[] WEIGHTS = decode(LeadWeights.TEXT);

  private final LeadFeatures features = new LeadFeatures();

  /** By card, its score and then its index in the low six bits. */
  private final int[] scores = new int[Long.SIZE];

  private static byte[] decode(String text) {
    // Weights that have yet to be trained are zero.
    byte[] weights = new byte[LeadFeatures.WEIGHTS];
    for (int i = 0; i < Math.min(weights.length, text.length()); i++) {
      weights[i] = (byte) (text.charAt(i) - ZERO_WEIGHT);
    }
    return weights;
  }

  LeadOrder() {
    for (int card = 0; card < scores.length; card++) {
      scores[card] = card;
    }
  }

  /** Scores each lead by how cheaply it is likely to succeed. */
  void score(Layout layout, long leads) {
    for (long rest = leads; rest != 0; ) {
      long suit = Suits.of(rest);
      features.describeSuit(layout, suit);
      int[] ofSuit = features.ofSuit;
      int base =
          WEIGHTS[ofSuit[0]]
              + WEIGHTS[ofSuit[1]]
              + WEIGHTS[ofSuit[2]]
              + WEIGHTS[ofSuit[3]]
              + WEIGHTS[ofSuit[4]];
      do {
        features.describeCard(Suits.lowest(rest));
        int[] ofCard = features.ofCard;
        int card = Long.numberOfTrailingZeros(rest);
        scores[card] =
            base + WEIGHTS[ofCard[0]] + WEIGHTS[ofCard[1]] + WEIGHTS[ofCard[2]] + WEIGHTS[ofCard[3]]
                    << 6
                | card;
        rest &= rest - 1;
      } while ((rest & suit) != 0);
    }
  }

  /** The best of some leads, by the scores that each was last given. */
  long best(long leads) {
    int best = Integer.MIN_VALUE;
    for (long rest = leads; rest != 0; rest &= rest - 1) {
      best = Math.max(best, scores[Long.numberOfTrailingZeros(rest)]);
    }
    return 1L << best;
  }
}
