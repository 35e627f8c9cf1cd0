package org.kibitz.bridge.solver.search;

import org.kibitz.bridge.rules.Cards;

/**
 * The four hands at the start of a trick, named by their turn to play, and the question asked.
 *
 * <p>Trumps, if there are any, are the highest sixteen bits, so of two cards that may win a trick
 * the larger number does.
 */
final class Layout {
  /** Every card in the hands. */
  long live;

  long leader;
  long second;
  long third;
  long fourth;

  /** The whole trump suit, or nothing in no-trumps. */
  long trumps;

  /** The sixteen suit lengths: in each suit's sixteen bits, four for each seat. */
  long shape;

  /** The leader's seat. */
  int seat;

  /** The tricks left, this one included. */
  int tricks;

  /** How many of them the leader's side must take, from one to all. */
  int need;

  /** The suit lengths of the hand that plays at a place from 0 to 3, one in each suit's bits. */
  long lengths(int place) {
    return shape >>> 4 * (seat + place & 3) & 0x000F_000F_000F_000FL;
  }

  /**
   * What a failing hand {@linkplain Proof wants} of a trick in this suit: a card in it if it has
   * none, and any card if it has trumps, since with one card fewer it might have ruffed.
   */
  long wantsToFollow(int place, long hand, long suit) {
    long suits = (hand & trumps & ~suit) != 0 ? Cards.PACK : (hand & suit) == 0 ? suit : 0;
    return Proof.wants(seat + place, suits);
  }

  /** The cards with which a hand could win a trick in this suit. */
  long contenders(long hand, long suit) {
    return hand & ((hand & suit) != 0 ? suit : trumps);
  }
}
