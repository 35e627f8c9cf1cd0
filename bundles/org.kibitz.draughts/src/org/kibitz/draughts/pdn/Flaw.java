package org.kibitz.draughts.pdn;

import org.kibitz.notation.Problem;

/**
 * Something wrong in a game, before its line has been looked up.
 *
 * @param at where it is in the buffer
 */
public record Flaw(int at, Problem.Severity severity, String message) {
  /** A flaw that leaves the game legal. */
  public static Flaw warning(int at, String message) {
    return new Flaw(at, Problem.Severity.WARNING, message);
  }

  /** A flaw that does not. */
  public static Flaw error(int at, String message) {
    return new Flaw(at, Problem.Severity.ERROR, message);
  }
}
