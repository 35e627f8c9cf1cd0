package org.kibitz.bridge.review;

import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Scoring;

/** One board of a match, with the open room's record. There the home team sits North–South. */
public record MatchLine(Board board, TableResult open, TableResult closed) {
  /** The home team's IMPs; negative when the visitors gain. */
  public int imps() {
    return Scoring.imps(open.score() - closed.score());
  }
}
