package org.kibitz.draughts.search;

import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Piece;

/**
 * A test of a position that a move updates in a few additions: each piece on each square has a
 * weight, and the test is whether the weights add up to a sum. A position, a pattern and a balance
 * of material are all of this form.
 *
 * @param fewestPieces a game with fewer left cannot reach it any more
 */
record Goal(Goal.Weights weights, int sum, int fewestPieces) {
  /** Weighs what is on a square. No weight is negative, and no total passes 32 bits. */
  interface Weights {
    int of(int square, @Nullable Piece piece);
  }

  /** The same goal with the colours swapped and the board turned round. */
  Goal swapped(Grid grid) {
    Weights turned =
        (square, piece) ->
            weights.of(
                grid.at(
                    grid.width() - 1 - grid.column(square), grid.height() - 1 - grid.row(square)),
                piece == null ? null : Piece.of(piece.side().opponent(), piece.isKing()));
    return new Goal(turned, sum, fewestPieces);
  }
}
