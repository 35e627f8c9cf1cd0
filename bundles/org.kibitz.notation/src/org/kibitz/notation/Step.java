package org.kibitz.notation;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A position that a game reaches, in the tree of its lines. A move that cannot be played has no
 * step. A move that the user tries is a step too, whose parent does not list it. Steps are compared
 * by identity.
 */
public interface Step {
  /** The step before, or null at the start. */
  @Nullable
  Step parent();

  /** The steps that the game gives after this one: its own line first, then the variations. */
  List<? extends Step> next();

  /** The plies or cards played since the start. */
  int ply();

  /** Whether the arrow keys stop here: after every move of a board game, or every trick. */
  default boolean isStop() {
    return true;
  }
}
