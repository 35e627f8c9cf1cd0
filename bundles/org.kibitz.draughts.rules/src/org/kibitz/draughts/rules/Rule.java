package org.kibitz.draughts.rules;

/** A way in which a kind of draughts departs from English checkers, the plainest kind. */
public enum Rule {
  MEN_TAKE_BACKWARDS,
  MEN_CANNOT_TAKE_KINGS,

  /** A king moves, and captures, at any distance along a line. */
  FLYING_KINGS,

  /** A flying king lands on the square just behind its victim. */
  KINGS_HALT_BEHIND_VICTIM,

  /** A man that touches the far row in a capture goes on capturing as a king. */
  CROWNED_IN_PASSING,

  /** A jumped piece is lifted at once, so that it does not block the rest of the capture. */
  VICTIMS_LEAVE_AT_ONCE,

  /** A king may not go back the way it came between two jumps. */
  NO_U_TURN,

  /** All squares are used, and everything moves along ranks and files. */
  RANKS_AND_FILES,

  /** Captures run along ranks and files as well as diagonals. */
  CAPTURES_IN_EIGHT_DIRECTIONS,

  /** A side that has men may make only three quiet moves in a row with the same king. */
  THREE_KING_MOVES,

  /** The game ends when a man is crowned. */
  FIRST_KING_WINS
}
