package org.kibitz.bridge.solver.analysis;

import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Wording;

/**
 * A contract that gives the par score. One that fails is a doubled sacrifice.
 *
 * @param declarer a player who takes these tricks
 * @param eitherSeat whether that player's partner takes as many
 */
public record ParContract(Contract contract, Seat declarer, boolean eitherSeat, int tricks) {

  /** {@code NS} where either may declare, else one seat's letter. */
  public String declarers() {
    return eitherSeat ? declarer.side().letters() : String.valueOf(declarer.letter());
  }

  /** As a player reads it: {@code 4♠ NS +1}, {@code 5♣× E −2}. */
  public String symbol() {
    int margin = tricks - contract.target();
    return contract.symbol()
        + " "
        + declarers()
        + " "
        + (margin == 0 ? "=" : Wording.signed(margin));
  }

  /** As Bridge Composer writes it: {@code NS 4S+1}, {@code N 3N=}, {@code EW 5CX-2}. */
  @Override
  public String toString() {
    int margin = tricks - contract.target();
    String result = margin == 0 ? "=" : (margin > 0 ? "+" : "") + margin;
    return declarers()
        + " "
        + contract.level()
        + contract.strain().letters().charAt(0)
        + contract.doubling().letters()
        + result;
  }
}
