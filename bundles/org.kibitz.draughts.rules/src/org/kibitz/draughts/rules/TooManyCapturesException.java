package org.kibitz.draughts.rules;

/** The ways to capture in a position were not all found within the bound on the search. */
public final class TooManyCapturesException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TooManyCapturesException() {
    super("the search for captures passed its limit of " + CaptureSearch.MOST_JUMPS + " jumps");
  }
}
