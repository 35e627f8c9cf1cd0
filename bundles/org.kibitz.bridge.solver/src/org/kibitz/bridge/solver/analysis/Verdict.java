package org.kibitz.bridge.solver.analysis;

import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;

/**
 * The double-dummy judgement of a card that was played.
 *
 * @param position just before the card
 * @param player who chose the card: declarer, for one of dummy's
 * @param tricks declarer's final total if play is perfect after this card
 * @param cost the tricks that the card gave away
 * @param rightSuit whether some card of this suit would have cost nothing
 */
public record Verdict(
    Position position, Card card, Seat player, Role role, int tricks, int cost, boolean rightSuit) {

  /** The hand that held the card. */
  public Seat seat() {
    return position.turn();
  }

  /** The number of the trick, from 1. */
  public int trick() {
    return position.northSouthTricks() + position.eastWestTricks() + 1;
  }

  /** {@code wrong card}, {@code wrong suit}, or empty if the card cost nothing. */
  public String mistake() {
    return cost == 0 ? "" : rightSuit ? "wrong card" : "wrong suit";
  }
}
