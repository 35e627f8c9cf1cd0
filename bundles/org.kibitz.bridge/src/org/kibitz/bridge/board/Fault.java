package org.kibitz.bridge.board;

/** Something wrong with a board, at a line counted from 1. */
public record Fault(int line, Kind kind, String message) {
  /** How much it matters, from least to most. */
  public enum Kind {
    /** All was read, though it is not as the standard has it. */
    ODD,
    /** Something was not understood and is left out, but no rule is known to be broken. */
    UNREAD,
    /** The board breaks the laws or contradicts itself. */
    ILLEGAL,
    /** The board is over a limit, and nothing of it is read. */
    OVERSIZED
  }
}
