package org.kibitz.bridge.solver.search;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.kibitz.bridge.rules.Deal;

/** Answers "can this side take so many tricks?" for positions of one deal and strain at a time. */
public final class Search {
  /** How many new positions pass between two looks at the request to stop. */
  private static final int POLL_INTERVAL = 256;

  final Owners owners = new Owners();
  final Cutoffs cutoffs = new Cutoffs();
  final PatternTable table;

  /** By the number of tricks left. */
  final TrickSearch[] tricks = new TrickSearch[Deal.TRICKS + 1];

  long nodes;

  /** The tricks left in the position at which the search last asked whether to stop. */
  int polledAt;

  /** How far the caller's cards are rotated to make trumps the highest suit. */
  private int rotation;

  private long trumpSuit;
  private BooleanSupplier cancelled = () -> false;
  private int untilPoll;

  /** A search whose table never grows past this size. */
  public Search(long maxBytes) {
    table = new PatternTable(owners, maxBytes);
    for (int left = 1; left < tricks.length; left++) {
      tricks[left] = new TrickSearch(this, tricks[left - 1]);
    }
  }

  /** Sets what the search asks, now and then, to learn whether it should stop. */
  public void cancelWhen(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
    untilPoll = 0;
  }

  /** The turns to play that have been searched so far. */
  public long nodes() {
    return nodes;
  }

  /**
   * Says who holds which cards. What is already known is kept if the trumps are the same and no
   * card has changed hands; for another deal it would be true, but seldom of use.
   */
  public void deal(long[] hands, long trumps) {
    rotation = trumps == 0 ? 0 : Long.numberOfLeadingZeros(trumps) & 48;
    long[] dealt = rotated(hands);
    if (trumps != trumpSuit || !owners.agreeWith(dealt)) {
      forget();
    }
    trumpSuit = trumps;
    owners.trumps = Long.rotateLeft(trumps, rotation);
    owners.deal(dealt);
  }

  /**
   * Whether the leader's side can take a number of the tricks that are left.
   *
   * @param live the cards in the hands and in the trick in progress
   * @param played the cards of that trick, in order
   * @param need from one to all the tricks left
   * @throws CancellationException if asked to stop; the search can be used again
   */
  public boolean canTake(long live, int leader, long[] played, int need) {
    long proof = prove(Long.rotateLeft(live, rotation), leader, rotated(played), need);
    return Proof.succeeds(proof) == (played.length % 2 == 0);
  }

  /** As {@link #canTake} for rotated cards, but gives the {@link Proof} for the side to play. */
  long prove(long live, int leader, long[] played, int need) {
    TrickSearch trick = tricks[Long.bitCount(live) / 4];
    long shape = owners.shapeOf(live);
    return played.length == 0
        ? trick.start(live, shape, leader, need)
        : trick.resume(live, shape, leader, need, played);
  }

  void forget() {
    table.clear();
    cutoffs.clear();
  }

  void poll(int tricksLeft) {
    if (--untilPoll < 0) {
      untilPoll = POLL_INTERVAL;
      polledAt = tricksLeft;
      if (cancelled.getAsBoolean()) {
        throw new CancellationException();
      }
    }
  }

  private long[] rotated(long[] sets) {
    long[] rotated = new long[sets.length];
    for (int i = 0; i < sets.length; i++) {
      rotated[i] = Long.rotateLeft(sets[i], rotation);
    }
    return rotated;
  }
}
