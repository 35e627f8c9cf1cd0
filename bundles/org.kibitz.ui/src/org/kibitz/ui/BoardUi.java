package org.kibitz.ui;

import org.kibitz.notation.GameKind;

/**
 * Adds to the board of a kind of game, as a declarative service. Without one, the board draws
 * {@link Game#picture} and lists {@link Game#score}.
 */
public interface BoardUi {
  /** Whether it has anything for this kind. */
  boolean serves(GameKind kind);

  /** Adds its controls and listeners, once for each board part that shows the kind. */
  void extend(BoardSite site);

  /** What the help says of the kind. */
  HelpTopic help();
}
