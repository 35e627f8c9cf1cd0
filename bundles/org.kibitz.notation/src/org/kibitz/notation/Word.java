package org.kibitz.notation;

import org.eclipse.jdt.annotation.Nullable;

/**
 * A piece of a game's score as a book would print it. Pieces are joined as they are, so each
 * carries its own spaces and line breaks.
 *
 * @param depth 0 in the main line, 1 in its variations, and so on
 * @param step the position that a click on it shows, if any
 */
public record Word(String text, Role role, int depth, @Nullable Step step) {
  /** What a piece is, and so how it looks. */
  public enum Role {
    /** Move numbers, brackets and spaces. */
    PUNCTUATION,
    MOVE,
    /** A heart or a diamond. */
    RED_MOVE,
    /** A move that cannot be played, or one after it. */
    UNPLAYABLE,
    COMMENT,
    /** A verdict on the move before it, such as the tricks that it cost. */
    MARK,
    RESULT
  }
}
