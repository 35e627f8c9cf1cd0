package org.kibitz.draughts.rules;

import org.eclipse.jdt.annotation.Nullable;

/** What stands on a square, as flags in a byte. */
final class Cell {
  static final byte EMPTY = 0;
  static final byte WHITE = 1;
  static final byte BLACK = 2;
  static final byte EITHER_SIDE = WHITE | BLACK;
  static final byte KING = 4;

  /** Can be neither entered nor jumped: the edge of the board, or a piece already jumped. */
  static final byte BLOCKED = 8;

  private Cell() {}

  static byte of(Side side) {
    return side == Side.WHITE ? WHITE : BLACK;
  }

  static byte of(Piece piece) {
    return (byte) (of(piece.side()) | (piece.isKing() ? KING : 0));
  }

  /** 1 for a king, 0 for a man. */
  static long kingBit(int cell) {
    return cell >> 2;
  }

  static Side side(int cell) {
    return (cell & WHITE) != 0 ? Side.WHITE : Side.BLACK;
  }

  static @Nullable Piece piece(int cell) {
    return (cell & EITHER_SIDE) == 0 ? null : Piece.of(side(cell), (cell & KING) != 0);
  }
}
