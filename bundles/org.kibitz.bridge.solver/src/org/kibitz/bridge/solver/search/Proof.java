package org.kibitz.bridge.solver.search;

/**
 * The answer to a yes-or-no question, in a {@code long}. The sign bit says that the side to play
 * reaches its target. The other bits <i>mark</i> the cards whose rank the answer depends on.
 *
 * <p>With the same suit lengths, the answer also stands after any of these changes:
 *
 * <ul>
 *   <li>Cards below the lowest mark in their suit, the <i>small</i> cards, change hands.
 *   <li>A card of the side that fails, below every mark in its own hand and suit, is
 *       <i>demoted</i>: moved down the order of its suit.
 * </ul>
 *
 * <p>Between the suits, a proof has a bit for each hand of the failing side and each suit: the hand
 * <i>wants</i> the suit if one more card in it might have helped. Unless it is on lead, a hand may
 * exchange cards other than trumps for new low ones in a side suit that it does not want, and its
 * side still fails.
 */
final class Proof {
  /** The side to play reaches its target, whatever the ranks. */
  static final long SUCCESS = Long.MIN_VALUE;

  /** The side to play fails, whatever the ranks. */
  static final long FAILURE = 0;

  /** No answer. Not a valid proof, so test for it first. */
  static final long NONE = 1L << 15;

  /** The bits that say which suits the failing hands want: two above each ace. */
  static final long WANTS = Suits.TWOS * 3 << 13;

  private Proof() {}

  static boolean succeeds(long proof) {
    return proof < 0;
  }

  static long marks(long proof) {
    return proof & ~(SUCCESS | WANTS);
  }

  /** Says that a hand of the failing side wants every suit. */
  static long wantsAll(int seat) {
    return Suits.TWOS << 13 + (seat >> 1 & 1);
  }

  /** Says that a hand of the failing side wants these whole suits. */
  static long wants(int seat, long suits) {
    return wantsAll(seat) & suits << 2;
  }

  /** The same answer as the other side sees it. */
  static long opposite(long proof) {
    return proof ^ SUCCESS;
  }

  /**
   * Rewrites the success of a run's lowest card as that of its highest, which leaves more cards
   * small.
   *
   * @param live the hand and the cards that can separate its runs
   */
  static long raised(long success, long card, long hand, long live) {
    if ((success & card) == 0) {
      return success;
    }
    long run = Suits.runFrom(card, hand, live);
    long top = Suits.highest(run);
    long later = success & top + top - card & ~card;
    return success ^ card | (later == 0 ? top : Suits.highest(run & Suits.lowest(later) - 1));
  }

  /**
   * The cards that must fail because this one did. A small card speaks for all the small ones. Any
   * card speaks for a higher one that would not change who wins this trick and was not needed
   * later, since playing that one merely leaves the hand with a demoted card.
   *
   * @param winners the cards that won this trick in the lines that refuted the card
   */
  static long alike(long failure, long card, long hand, long winners) {
    long suit = Suits.of(card);
    long small = suit & Suits.lowest(failure & suit) - 1;
    long limits = (failure & hand | winners) & suit & ~card;
    long higher = suit & -card & Suits.lowest(limits) - 1;
    return card | higher | ((small & card) == 0 ? 0 : small);
  }

  /**
   * Extends a card's failure to a run that begins among the cards {@link #alike} and goes on to a
   * marked one. That one is not tried, so the proof must record that it touches the one below.
   *
   * @param choices the lowest card of each of the hand's runs
   */
  static long covering(long failure, long card, long alike, long hand, long choices) {
    long marked = Suits.lowest(failure & hand & Suits.of(card) & ~card);
    return (marked & ~choices) == 0 ? failure : failure | Suits.highest(hand & marked - 1) & alike;
  }
}
