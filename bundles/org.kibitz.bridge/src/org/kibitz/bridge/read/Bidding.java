package org.kibitz.bridge.read;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.rules.Auction;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Seat;

/** Takes the calls of a board in turn, and checks each. */
public final class Bidding {
  private final Faults faults;
  private final List<Draft> drafts = new ArrayList<>();
  private Auction auction = Auction.dealtBy(Seat.NORTH);
  private boolean keepsText;
  private boolean opensWithPass;
  private boolean afterSkip;
  private boolean overrun;
  private boolean broken;

  private record Draft(Seat seat, Call call, Irregularity irregularity, RemarksDraft remarks) {}

  Bidding(Faults faults) {
    this.faults = faults;
  }

  void clear(boolean keepText) {
    keepsText = keepText;
    drafts.clear();
    auction = Auction.dealtBy(Seat.NORTH);
    afterSkip = false;
    overrun = false;
    broken = false;
  }

  /** Names who makes the first call. */
  public void open(Seat dealer) {
    auction = Auction.dealtBy(dealer);
  }

  public Auction auction() {
    return auction;
  }

  /** Whether the auction is over and tells the contract. */
  public boolean isSettled() {
    return auction.isFinished() && !broken;
  }

  /** Takes the next call. */
  public void call(Call call, Irregularity irregularity, int line) {
    if (broken) {
      return;
    }
    if (auction.size() == Auction.MAX_CALLS) {
      abandon(line, "the auction has more than " + Auction.MAX_CALLS + " calls");
      return;
    }
    String objection = afterSkip && auction.isFinished() ? null : auction.objection(call);
    if (objection != null && !tolerates(call, irregularity, objection, line)) {
      return;
    }
    if (keepsText) {
      drafts.add(new Draft(auction.turn(), call, irregularity, new RemarksDraft()));
    }
    opensWithPass = auction.size() == 0 ? call == Call.PASS : opensWithPass;
    auction = auction.then(call);
    afterSkip = irregularity == Irregularity.SKIPPED_TURN;
  }

  /** Reports a call that the laws forbid, and tells whether it still takes its turn. */
  private boolean tolerates(Call call, Irregularity irregularity, String objection, int line) {
    boolean over = auction.isFinished();
    if (over && call == Call.PASS) {
      if (!overrun) {
        faults.odd(line, "there are more passes than the auction needs");
      }
      overrun = true;
      return false;
    }
    if (over || !call.isBid() || irregularity != Irregularity.INSUFFICIENT_BID) {
      faults.illegal(line, auction.turn().title() + "'s " + call + " is illegal: " + objection);
      broken = over || !call.isBid();
    }
    return !over;
  }

  /** Takes the passes that end the auction. */
  public void allPass(int line) {
    while (!broken && !auction.isFinished()) {
      call(Call.PASS, Irregularity.NONE, line);
    }
  }

  /**
   * Puts back passes that the record left out before the opening bid, unless it starts with one.
   * This changes the calls of the finished board, not {@link #auction}.
   */
  public boolean restorePasses(int count) {
    if (opensWithPass) {
      return false;
    }
    Seat dealer = auction.dealer();
    drafts.replaceAll(draft ->
        new Draft(draft.seat().plus(count), draft.call(), draft.irregularity(), draft.remarks()));
    for (int pass = 0; pass < count && keepsText; pass++) {
      drafts.add(
          pass, new Draft(dealer.plus(pass), Call.PASS, Irregularity.NONE, new RemarksDraft()));
    }
    return true;
  }

  /** Gives up on the auction here, because of damage. */
  public void abandon(int line, String message) {
    if (!broken) {
      faults.illegal(line, message);
    }
    broken = true;
  }

  /** The remarks on the latest call; null before the first, or when text is not kept. */
  public @Nullable RemarksDraft latest() {
    return drafts.isEmpty() ? null : drafts.get(drafts.size() - 1).remarks();
  }

  List<MadeCall> finish() {
    List<MadeCall> calls = new ArrayList<>();
    for (Draft draft : drafts) {
      Remarks remarks = RemarksDraft.finish(draft.remarks());
      calls.add(new MadeCall(draft.seat(), draft.call(), draft.irregularity(), remarks));
    }
    return calls;
  }
}
