package org.kibitz.bridge.review;

import java.util.List;
import java.util.OptionalDouble;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Scoring;
import org.kibitz.bridge.rules.Side;

/**
 * One board of one pair.
 *
 * @param field the other tables' scores, from this pair's side
 */
public record PairLine(Board board, TableResult result, Side side, List<Integer> field) {
  /** The pair's own score. */
  public int score() {
    return side.signed(result.score());
  }

  /** The pair's matchpoints as a percentage of the top, if any other table played the board. */
  public OptionalDouble percentage() {
    return field.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(Scoring.percentage(score(), field));
  }

  /** The mean of the IMPs won against each other table. */
  public OptionalDouble crossImps() {
    return field.stream().mapToInt(other -> Scoring.imps(score() - other)).average();
  }

  /** The IMPs won against a par score, which is given from North–South's side. */
  public int impsAgainst(int par) {
    return Scoring.imps(score() - side.signed(par));
  }
}
