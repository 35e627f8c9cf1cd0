package org.kibitz.bridge.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An auction so far: immutable, and extended in constant time.
 *
 * <p>{@link #then} takes any call, because a record may hold an irregularity that was accepted at
 * the table. Ask {@link #objection} first.
 */
public final class Auction {
  /** One more than the calls in the longest legal auction. */
  public static final int MAX_CALLS = 320;

  private final Seat dealer;
  private final @Nullable Auction before;
  private final Call last;
  private final int size;
  private final int passes;
  private final Doubling doubling;

  /** The auction as it stood after the latest bid; null until somebody bids. */
  private final @Nullable Auction latestBid;

  private Auction(Seat dealer, @Nullable Auction before, Call last) {
    this.dealer = dealer;
    this.before = before;
    this.last = last;
    if (before == null) {
      size = 0;
      passes = 0;
      doubling = Doubling.UNDOUBLED;
      latestBid = null;
    } else {
      size = before.size + 1;
      passes = last == Call.PASS ? before.passes + 1 : 0;
      doubling = last == Call.PASS ? before.doubling : doublingAfter(last);
      latestBid = last.isBid() ? this : before.latestBid;
    }
  }

  private static Doubling doublingAfter(Call call) {
    if (call.isBid()) {
      return Doubling.UNDOUBLED;
    }
    return call == Call.DOUBLE ? Doubling.DOUBLED : Doubling.REDOUBLED;
  }

  /** The auction before the first call. */
  public static Auction dealtBy(Seat dealer) {
    return new Auction(dealer, null, Call.PASS);
  }

  /** This auction and one more call, made by {@link #turn()}. */
  public Auction then(Call call) {
    return new Auction(dealer, this, call);
  }

  /** Why the laws forbid this call now, or null if they allow it. */
  public @Nullable String objection(Call call) {
    if (isFinished()) {
      return "the auction is over";
    }
    if (call == Call.PASS) {
      return null;
    }
    Auction bid = latestBid;
    if (call.isBid()) {
      return bid == null || call.outranks(bid.last) ? null : "it is not higher than " + bid.last;
    }
    if (bid == null) {
      return "nobody has bid";
    }
    boolean ownBid = bid.lastCaller().side() == turn().side();
    if (call == Call.REDOUBLE) {
      return ownBid && doubling == Doubling.DOUBLED ? null : "there is no opposing double";
    }
    if (ownBid) {
      return "the last bid was made by the same side";
    }
    return doubling == Doubling.UNDOUBLED ? null : "the bid is already doubled";
  }

  public Seat dealer() {
    return dealer;
  }

  /** Who calls next. */
  public Seat turn() {
    return dealer.plus(size);
  }

  public int size() {
    return size;
  }

  /** The calls, the dealer's first. */
  public List<Call> calls() {
    List<Call> calls = new ArrayList<>(size);
    for (Auction at = this; at != null && at.size > 0; at = at.before) {
      calls.add(at.last);
    }
    Collections.reverse(calls);
    return calls;
  }

  /** Whether three passes have followed a bid, or all four players have passed. */
  public boolean isFinished() {
    return passes >= (latestBid == null ? 4 : 3);
  }

  /** The contract if everybody passes from here. */
  public Contract contract() {
    Auction bid = latestBid;
    return bid == null
        ? Contract.PASSED_OUT
        : new Contract(bid.last.level(), bid.last.strain(), doubling);
  }

  /** Who first named the strain of the latest bid for the side that made it; null without a bid. */
  public @Nullable Seat declarer() {
    Auction bid = latestBid;
    if (bid == null) {
      return null;
    }
    Auction first = bid;
    for (Auction at = bid; at != null; at = at.before) {
      if (at.last.isBid()
          && at.last.strain() == bid.last.strain()
          && (bid.size - at.size) % 2 == 0) {
        first = at;
      }
    }
    return first.lastCaller();
  }

  private Seat lastCaller() {
    return dealer.plus(size - 1);
  }
}
