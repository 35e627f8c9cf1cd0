package org.kibitz.bridge.solver.analysis;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.bridge.solver.TrickTable;

/**
 * The result of perfect bidding by both sides, each knowing every hand.
 *
 * @param score from North–South's side
 * @param contracts for each strain that gives this score, the lowest contract that holds off the
 *     opponents; lowest bid first, and none if the deal is passed out
 */
public record Par(int score, List<ParContract> contracts) {
  /** The par of a full deal's table. The dealer matters when both sides want the same bid. */
  public static Par of(TrickTable table, Vulnerability vulnerability, Seat dealer) {
    return new OpenAuction(table, vulnerability).par(dealer);
  }

  /** The value of an OptimumScore tag: the declaring side and its own score, or {@code 0}. */
  public String optimumScore() {
    if (contracts.isEmpty()) {
      return "0";
    }
    Side side = contracts.get(0).declarer().side();
    return side.letters() + " " + side.signed(score);
  }

  /** The value of a ParContract tag, such as {@code EW 2SX-1; EW 3CX-1}; empty if passed out. */
  public String parContract() {
    List<String> written = new ArrayList<>();
    for (ParContract contract : contracts) {
      written.add(contract.toString());
    }
    return String.join("; ", written);
  }

  /** As a player reads it: {@code NS +100: 2♠× EW −1, 3♣× EW −1}, or {@code 0: passed out}. */
  public String text() {
    if (contracts.isEmpty()) {
      return "0: passed out";
    }
    List<String> symbols = new ArrayList<>();
    for (ParContract contract : contracts) {
      symbols.add(contract.symbol());
    }
    return "NS " + Wording.signed(score) + ": " + String.join(", ", symbols);
  }
}
