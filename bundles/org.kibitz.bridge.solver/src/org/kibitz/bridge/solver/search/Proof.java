package org.kibitz.bridge.solver.search;

/**
 * The answer to a yes-or-no question, in a {@code long}. The sign bit says that the side to play
 * reaches its target. The rest is the set of cards whose rank the answer depends on. In each suit,
 * the cards below the lowest of these are <i>small</i>: they may change hands in any way that keeps
 * the suit lengths, and the answer stands.
 */
final class Proof {
  /** The side to play reaches its target, whatever the ranks. */
  static final long SUCCESS = Long.MIN_VALUE;

  /** The side to play fails, whatever the ranks. */
  static final long FAILURE = 0;

  /** No answer. Not a valid proof, so test for it first. */
  static final long NONE = 1L << 62;

  private Proof() {}

  static boolean succeeds(long proof) {
    return proof < 0;
  }

  /** The same answer as the other side sees it. */
  static long opposite(long proof) {
    return proof ^ SUCCESS;
  }

  /**
   * Rewrites the proof for the lowest card of a run as a proof for its highest, which leaves more
   * cards small.
   */
  static long raised(long proof, long card, long hand, long live) {
    if ((proof & card) == 0) {
      return proof;
    }
    long run = Suits.runFrom(card, hand, live);
    long top = Suits.highest(run);
    long others = proof & top + top - card & ~card;
    return proof ^ card | (others == 0 ? top : Suits.highest(run & Suits.lowest(others) - 1));
  }

  /** The cards that must fail as this one did: if it was small, all the small ones of its suit. */
  static long alike(long failure, long card) {
    long small = Suits.of(card) & ~Suits.fromLowest(failure);
    return (small & card) == 0 ? card : small;
  }

  /**
   * Extends a small card's failure to a run that begins among the small cards and ends above them.
   * The run's upper cards were not tried, so the proof must record that they touch a small one.
   *
   * @param alike what {@link #alike} gave
   * @param upper the hand's cards that touch a lower one
   */
  static long covering(long failure, long alike, long upper, long live) {
    long next = Suits.lowest(live & Suits.of(alike) & ~alike & -alike);
    return (next & upper) == 0 || (alike & failure) != 0
        ? failure
        : failure | Suits.highest(live & alike);
  }
}
