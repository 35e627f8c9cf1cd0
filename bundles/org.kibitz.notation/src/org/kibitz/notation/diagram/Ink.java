package org.kibitz.notation.diagram;

/** A colour, named for its use. A front end's palette gives each a value for its theme. */
public enum Ink {
  /** No paint; in a terminal, the default colour. */
  NONE,
  /** The ground of a page or panel. The next six are legible on it. */
  PAPER,
  TEXT,
  DIM,
  RED,
  GOOD,
  BAD,
  ACCENT,
  /** Thin lines on paper. */
  RULE,
  /** A ground that sets a part off from the paper. */
  SHADE,
  /** The ground of the current move or row. */
  HIGHLIGHT,
  LIGHT_SQUARE,
  DARK_SQUARE,
  /** A square that the last move touched. */
  LAST_MOVE,
  SQUARE_NUMBER,
  /** Lines and marks drawn over a board. */
  PATH,
  WHITE_PIECE,
  WHITE_EDGE,
  BLACK_PIECE,
  BLACK_EDGE,
  /** A card table. */
  CLOTH,
  /** A darker patch of the table. */
  CLOTH_SHADE,
  CLOTH_TEXT,
  /** The face of a card, light in every theme. The next four are legible on it. */
  CARD,
  CARD_BLACK,
  CARD_RED,
  CARD_GOOD,
  CARD_EDGE,
  /** The face of a card that cannot be played now. */
  CARD_IDLE,
  /** What draws the eye on a card table: the seat to play, an alert, the winning card. */
  CARD_MARKED,
  CARD_BACK
}
