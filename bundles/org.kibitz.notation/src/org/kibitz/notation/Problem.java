package org.kibitz.notation;

/**
 * Something wrong in a file.
 *
 * @param game the game's number, from 1
 * @param line the line, from 1
 */
public record Problem(int game, int line, Severity severity, String message) {
  /** How much it matters. */
  public enum Severity {
    /** The game was read, perhaps not as its writer meant. */
    WARNING,
    /** The game breaks the rules or cannot be read whole, and does not count as legal. */
    ERROR
  }

  /** The message with its game, as in {@code game 3: 19-23 could not be played}. */
  public String describe() {
    return (severity == Severity.WARNING ? "warning: " : "") + "game " + game + ": " + message;
  }
}
