package org.kibitz.draughts;

import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Side;

/**
 * What a result says, whatever its spelling. Its first figure belongs to the side that starts in
 * the variant, which in English checkers is Black.
 */
public enum Outcome {
  FIRST_WINS,
  SECOND_WINS,
  DRAW,
  /** Unfinished, lost by both, or scored in some other way. */
  OTHER;

  /** Reads a result such as 2-0, 0:1 or 1/2-1/2. */
  public static Outcome of(String result) {
    return switch (result.replace(" ", "").replace(':', '-').replace('–', '-').replace('—', '-')) {
      case "2-0", "1-0" -> FIRST_WINS;
      case "0-2", "0-1" -> SECOND_WINS;
      case "1-1", "1/2-1/2", "1/2", "½-½", "0.5-0.5", "0,5-0,5", "1+-1-", "1--1+" -> DRAW;
      default -> OTHER;
    };
  }

  /** Whether somebody won. */
  public boolean isDecisive() {
    return this == FIRST_WINS || this == SECOND_WINS;
  }

  /** Who won a game of a variant in which a given side starts, or null if nobody did. */
  public @Nullable Side winner(Side starter) {
    return switch (this) {
      case FIRST_WINS -> starter;
      case SECOND_WINS -> starter.opponent();
      default -> null;
    };
  }
}
