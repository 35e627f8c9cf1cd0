package org.kibitz.draughts.search;

import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Piece;

/**
 * What the index keeps of a game: a header, and its main line in a code that can be replayed
 * without the rules. A move is the squares that it leaves and reaches, a byte each, after any
 * {@link #TAKE} and {@link #CROWN}.
 */
final class Digest {
  /** Where the result is: an index into the explorer's shares, or {@link #NO_RESULT}. */
  static final int RESULT = 0;

  /** Where two bytes hold the mean of the players' ratings, or 0. */
  static final int RATING = 1;

  /** Where a byte is 1 if the line has a setup after its start, so that pieces may come back. */
  static final int RESUMES = 3;

  static final int LINE = 4;

  static final int WHITE_WON = 0;
  static final int DRAWN = 1;
  static final int BLACK_WON = 2;
  static final int NO_RESULT = 3;

  /** Every square of every board is below this, and the codes below are not. */
  static final int SQUARES = 160;

  /** Followed by the square of a piece that the next move takes. */
  static final int TAKE = SQUARES;

  /** Followed by the square of the man that the next move crowns. */
  static final int CROWN = SQUARES + 1;

  /** The variant's first position. */
  static final int START = SQUARES + 2;

  /** Followed by the side to move, the number of pieces, and the square and code of each. */
  static final int SETUP = SQUARES + 3;

  /** What being crowned adds to the code of a man. */
  static final int KING = code(Piece.WHITE_KING) - code(Piece.WHITE_MAN);

  private Digest() {}

  /** A number for what is on a square, which is 0 for nothing. */
  static int code(@Nullable Piece piece) {
    return piece == null ? 0 : piece.ordinal() + 1;
  }

  static int rating(byte[] digest, int from) {
    return (digest[from + RATING] & 0xFF) << Byte.SIZE | digest[from + RATING + 1] & 0xFF;
  }
}
