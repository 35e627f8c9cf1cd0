package org.kibitz.bridge.solver.search;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Answers "can this side take so many tricks?" for positions of one deal and strain at a time. */
public final class Search {
  /** How many new positions pass between two looks at the request to stop. */
  private static final int POLL_INTERVAL = 256;

  final long[] hands = new long[4];
  final byte[] owners = new byte[Long.SIZE];
  final PatternTable table;
  final SureTricks sureTricks = new SureTricks();
  long trumps;
  long nodes;

  private final long[] shapeUnits = new long[Long.SIZE];
  private final TrickSearch[] tricks = new TrickSearch[14];
  private BooleanSupplier cancelled = () -> false;
  private int untilPoll;

  /** A search whose table never grows past this size. */
  public Search(long maxBytes) {
    table = new PatternTable(maxBytes);
    for (int left = 1; left < tricks.length; left++) {
      tricks[left] = new TrickSearch(this, left, tricks[left - 1]);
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
   * card has changed hands.
   */
  public void deal(long[] dealt, long trumpSuit) {
    long before = hands[0] | hands[1] | hands[2] | hands[3];
    boolean same = trumpSuit == trumps;
    for (int seat = 0; seat < 4; seat++) {
      same &= (dealt[seat] & before & ~hands[seat]) == 0;
    }
    if (!same) {
      table.clear();
    }
    trumps = trumpSuit;
    for (int seat = 0; seat < 4; seat++) {
      hands[seat] = dealt[seat] | (same ? hands[seat] : 0);
      for (long rest = dealt[seat]; rest != 0; rest &= rest - 1) {
        int card = Long.numberOfTrailingZeros(rest);
        owners[card] = (byte) seat;
        shapeUnits[card] = 1L << 16 * seat + 4 * (card >> 4);
      }
    }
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
    long shape = 0;
    for (long rest = live; rest != 0; rest &= rest - 1) {
      shape += shapeUnits[Long.numberOfTrailingZeros(rest)];
    }
    TrickSearch trick = tricks[Long.bitCount(live) / 4];
    long proof =
        played.length == 0
            ? trick.start(live, shape, leader, need)
            : trick.resume(live, shape, leader, need, played);
    return Proof.succeeds(proof) == (played.length % 2 == 0);
  }

  /** The suit lengths of a trick's four cards, in four bits for each hand and suit. */
  long shapeOf(long played) {
    long three = played & played - 1;
    long two = three & three - 1;
    return shapeUnits[Long.numberOfTrailingZeros(played)]
        + shapeUnits[Long.numberOfTrailingZeros(three)]
        + shapeUnits[Long.numberOfTrailingZeros(two)]
        + shapeUnits[Long.numberOfTrailingZeros(two & two - 1)];
  }

  void poll() {
    if (--untilPoll < 0) {
      untilPoll = POLL_INTERVAL;
      if (cancelled.getAsBoolean()) {
        throw new CancellationException();
      }
    }
  }
}
