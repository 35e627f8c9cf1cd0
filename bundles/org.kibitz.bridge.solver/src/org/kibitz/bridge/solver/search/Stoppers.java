package org.kibitz.bridge.solver.search;

import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;

/**
 * Shows without a search that the leader's side fails, because it must let its opponents in while
 * they still hold enough winners.
 *
 * <p>A side suit is <i>closed</i> if an opponent has its top card and nobody on the leader's side
 * can ruff it; the others are <i>open</i>. Each trick before a closed suit is led is a round of
 * trumps or of an open suit, so there can only be so many. If the opponents can keep their winners
 * through them all, they cash those, and have their sure trumps besides.
 */
final class Stoppers {
  /** Shorter endings cost less to search. */
  private static final int MIN_TRICKS = 3;

  private final Layout layout;

  /** In each side suit, the longer holding of the leader's side. */
  private long longer;

  /** The tricks left after every round of trumps. */
  private int sideTricks;

  /** How many side winners the opponents need. */
  private int target;

  private long marks;

  Stoppers(Layout layout) {
    this.layout = layout;
  }

  /** A failure for the leader's side, or {@link Proof#NONE}. Sure trumps alone must not decide. */
  long decide() {
    long theirs = layout.second | layout.fourth;
    long ours = layout.live ^ theirs;
    long trumps = layout.trumps;
    long topped = Suits.toppedBy(theirs, ours) & Cards.PACK & ~trumps;
    int longest = Suits.sum(Suits.max(layout.lengths(1), layout.lengths(3)) & trumps);
    int stop = layout.tricks - layout.need + 1;
    longer = Suits.max(layout.lengths(0), layout.lengths(2));
    sideTricks = layout.tricks - Math.max(longest, Suits.sum(longer & trumps));
    longer &= ~trumps;
    if (layout.tricks < MIN_TRICKS || room(topped) < Math.max(1, stop - longest)) {
      return Proof.NONE;
    }
    int sure = TrumpCount.tricks(theirs & trumps, longest, ours & trumps);
    target = stop - sure;
    return holdOut(topped)
        ? marks | TrumpCount.mark(theirs & trumps, longest, ours & trumps, sure) | Proof.WANTS
        : Proof.NONE;
  }

  /** How many cards besides trumps each opponent can keep until a closed suit has to be led. */
  private int room(long closed) {
    return sideTricks - Suits.sum(longer & ~closed);
  }

  /** Whether the opponents reach the target with these suits closed, or with some of them. */
  private boolean holdOut(long closed) {
    if (closed == 0 || room(closed) < target) {
      return false;
    }
    long unruffed =
        Suits.min(unruffed(layout.leader, 0, closed), unruffed(layout.third, 2, closed));
    long safe = closed & Suits.toppedBy(unruffed, 0);
    if (safe != closed) {
      return holdOut(safe);
    }
    long seconds = closed & Suits.toppedBy(layout.second, layout.fourth);
    long fourths = closed ^ seconds;
    marks = 0;
    int bySecond = cash(layout.second, seconds, layout.lengths(3), unruffed);
    int byFourth = cash(layout.fourth, fourths, layout.lengths(1), unruffed);
    if (bySecond + byFourth < target) {
      return false;
    }
    if (layout.need == layout.tricks) {
      // One trick is enough, so each opponent keeps only its own stoppers.
      return room(closed) >= Math.max(contested(seconds), contested(fourths));
    }
    boolean secondReaches = bySecond >= target || (layout.second & fourths) != 0;
    boolean fourthReaches = byFourth >= target || (layout.fourth & seconds) != 0;
    if (secondReaches && fourthReaches) {
      return room(closed) >= contested(closed);
    }
    // A hand that cannot reach its partner may be thrown in, which is harmless only if it cannot
    // give a ruff and discard. Its suits are then as good as open.
    long reached = secondReaches ? seconds : fourths;
    return ((layout.leader | layout.third) & layout.trumps) == 0
        && (secondReaches ? bySecond : byFourth) >= target
        && room(reached) >= Math.max(target, contested(reached));
  }

  /** How many of these suits the leader's side has cards in. */
  private int contested(long suits) {
    return Long.bitCount(Suits.toppedBy(longer, 0) & suits & Suits.TWOS);
  }

  /** In each suit, the rounds that a hand cannot ruff, even after discards on partner's winners. */
  private long unruffed(long hand, int place, long closed) {
    if ((hand & layout.trumps) == 0) {
      return Deal.TRICKS * Suits.TWOS;
    }
    long lengths = layout.lengths(place) & ~layout.trumps;
    long discards = Suits.sum(longer - lengths & ~closed) * Suits.TWOS;
    return Suits.max(lengths, discards) - discards;
  }

  /** Counts and marks a hand's winners: one in each suit, and more until there are enough. */
  private int cash(long hand, long suits, long partnerLengths, long unruffed) {
    long rounds = Suits.max(longer, partnerLengths);
    int total = Long.bitCount(suits & Suits.TWOS);
    for (long rest = suits; rest != 0; rest &= ~Suits.of(rest)) {
      long suit = Suits.of(rest);
      int length = Long.bitCount(hand & suit);
      int followed = Suits.sum(rounds & suit);
      int masters = Long.bitCount(hand & suit & -Suits.highest(layout.live & suit & ~hand | 1));
      int winners = Math.min(masters >= followed ? length : masters, Suits.sum(unruffed & suit));
      int more = Math.min(winners - 1, Math.max(0, target - total));
      total += more;
      marks |= Gather.expand(1L << length - Math.min(1 + more, followed), hand & suit);
    }
    return total;
  }
}
