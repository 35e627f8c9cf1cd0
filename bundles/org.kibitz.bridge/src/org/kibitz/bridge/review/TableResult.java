package org.kibitz.bridge.review;

import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.rules.Side;

/**
 * What one table made of a deal.
 *
 * @param row the game that records it, or whose traveller does
 * @param score North–South's points
 */
public record TableResult(int row, String northSouth, String eastWest, Outcome outcome, int score) {
  /** The pair that sat this way, or empty if it is not known. */
  public String pair(Side side) {
    return side == Side.NORTH_SOUTH ? northSouth : eastWest;
  }
}
