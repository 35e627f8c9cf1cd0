package org.kibitz.draughts;

import org.eclipse.jdt.annotation.Nullable;

/** A piece of a game's record, in reading order. */
sealed interface Entry {
  /**
   * A move.
   *
   * @param half twice its number, plus one if it is a reply
   * @param ply where it leads, or null if it cannot be played
   */
  record Played(String written, int half, @Nullable Ply ply) implements Entry {}

  /** A setup among the moves, and where it leads if its line has come so far. */
  record Setup(String fen, @Nullable Ply ply) implements Entry {}

  /** A comment, on one line. */
  record Comment(String text) implements Entry {}

  /** A mark as it is written, such as !? or $14. */
  record Mark(String text) implements Entry {}

  /** What has no text of its own. */
  enum Sign implements Entry {
    OPEN,
    CLOSE,
    /** Moves that were not recorded. */
    GAP
  }
}
