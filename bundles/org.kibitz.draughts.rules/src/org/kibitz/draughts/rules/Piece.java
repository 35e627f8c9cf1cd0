package org.kibitz.draughts.rules;

/** A man or a king of either side. */
public enum Piece {
  WHITE_MAN,
  BLACK_MAN,
  WHITE_KING,
  BLACK_KING;

  /** The man or the king of a side. */
  public static Piece of(Side side, boolean king) {
    if (side == Side.WHITE) {
      return king ? WHITE_KING : WHITE_MAN;
    }
    return king ? BLACK_KING : BLACK_MAN;
  }

  /** Its owner. */
  public Side side() {
    return this == WHITE_MAN || this == WHITE_KING ? Side.WHITE : Side.BLACK;
  }

  /** Whether it has been crowned. */
  public boolean isKing() {
    return this == WHITE_KING || this == BLACK_KING;
  }
}
