package org.kibitz.bridge.board;

import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Scoring;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.rules.Wording;

/**
 * What was played and how it ended, each part null where it is not known.
 *
 * @param contract null in an end position, which has only a strain
 * @param tricks declarer's total
 * @param claimed whether the total goes beyond the cards that were played
 */
public record Outcome(
    @Nullable Contract contract,
    @Nullable Strain strain,
    @Nullable Seat declarer,
    @Nullable Integer tricks,
    boolean claimed) {

  /** Nothing known. */
  public static final Outcome UNKNOWN = new Outcome(null, null, null, null, false);

  /** A contract or a pass-out without a play; the tricks are negative if they are not known. */
  public static Outcome of(Contract contract, @Nullable Seat declarer, int tricks) {
    return contract.isPassedOut()
        ? new Outcome(contract, null, null, null, false)
        : new Outcome(contract, contract.strain(), declarer, tricks < 0 ? null : tricks, false);
  }

  public boolean isPassedOut() {
    Contract bid = contract;
    return bid != null && bid.isPassedOut();
  }

  /** As PBN's Contract tag has it: {@code 4SX}, {@code Pass}, an ending's {@code NT}, or null. */
  public @Nullable String contractTag() {
    Contract bid = contract;
    Strain trumps = strain;
    return bid != null ? bid.toString() : trumps != null ? trumps.letters() : null;
  }

  /** {@code 3NT S}, an ending's {@code NT S}, or empty. */
  public String contractText() {
    Contract bid = contract;
    Strain trumps = strain;
    Seat seat = declarer;
    if (bid != null) {
      return Wording.contract(bid, seat);
    }
    return trumps == null ? "" : trumps.symbol() + (seat == null ? "" : " " + seat.letter());
  }

  /** {@code 3NT N +1}, {@code Pass}, or empty where there is no result. */
  public String resultText() {
    Contract bid = contract;
    Integer total = tricks;
    if (bid != null && bid.isPassedOut()) {
      return bid.symbol();
    }
    if (total == null || strain == null) {
      return "";
    }
    return bid == null ? contractText() + " " + total : Wording.result(bid, declarer, total);
  }

  /** North–South's duplicate score, or null if anything that it needs is unknown. */
  public @Nullable Integer score(@Nullable Vulnerability vulnerability) {
    Contract bid = contract;
    Seat seat = declarer;
    Integer total = tricks;
    if (bid != null && bid.isPassedOut()) {
      return 0;
    }
    if (bid == null || seat == null || total == null || vulnerability == null) {
      return null;
    }
    return Scoring.northSouthScore(bid, seat, vulnerability, total);
  }
}
