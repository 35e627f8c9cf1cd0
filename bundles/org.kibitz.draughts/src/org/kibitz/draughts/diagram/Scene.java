package org.kibitz.draughts.diagram;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Side;
import org.kibitz.notation.diagram.Ink;

/**
 * What a diagram shows.
 *
 * @param lastMove the move that led to the position, if any
 * @param algebraic whether the edges carry letters and ranks, and not the squares their numbers
 * @param flipped whether Black is at the bottom
 */
public record Scene(
    Position position, @Nullable Move lastMove, boolean algebraic, boolean flipped) {
  Grid grid() {
    return position.variant().grid();
  }

  /** Turns a column of the board into one of the diagram, and back. */
  int column(int column) {
    return flipped ? grid().width() - 1 - column : column;
  }

  /** Turns a row of the board into one of the diagram, and back. */
  int row(int row) {
    return flipped ? grid().height() - 1 - row : row;
  }

  /** The square at a place in the diagram, or {@link Grid#NONE}. */
  int squareAt(int column, int row) {
    return grid().at(column(column), row(row));
  }

  /** The colour of a place in the diagram. */
  Ink ground(int column, int row) {
    int square = squareAt(column, row);
    Move move = lastMove;
    if (move != null && square != Grid.NONE && (square == move.from() || square == move.to())) {
      return Ink.LAST_MOVE;
    }
    return grid().isDark(column(column), row(row)) ? Ink.DARK_SQUARE : Ink.LIGHT_SQUARE;
  }

  /** The letter under a column of the diagram. */
  String fileName(int column) {
    int square = Math.max(squareAt(column, 0), squareAt(column, 1));
    return grid().name(square, true).substring(0, 1);
  }

  /** The number beside a row of the diagram. */
  String rankName(int row) {
    int square = Math.max(squareAt(0, row), squareAt(1, row));
    return grid().name(square, true).substring(1);
  }

  /** The position in words. */
  String describe() {
    var text = new StringBuilder(position.turn() + " to move.");
    for (Side side : Side.values()) {
      list(text, Piece.of(side, false), side + " men");
      list(text, Piece.of(side, true), side + " kings");
    }
    Move move = lastMove;
    if (move != null) {
      text.append(" Last move: ").append(name(move.from())).append(" to ").append(name(move.to()));
      if (move.isCapture()) {
        text.append(", taking ").append(names(move.victims().stream().mapToInt(square -> square)));
      }
      text.append('.');
    }
    return text.toString();
  }

  private void list(StringBuilder text, Piece piece, String heading) {
    String names =
        names(IntStream.of(grid().squares()).filter(square -> position.pieceAt(square) == piece));
    if (!names.isEmpty()) {
      text.append(' ').append(heading).append(": ").append(names).append('.');
    }
  }

  private String names(IntStream squares) {
    return squares.mapToObj(this::name).collect(Collectors.joining(", "));
  }

  private String name(int square) {
    return grid().name(square, algebraic);
  }
}
