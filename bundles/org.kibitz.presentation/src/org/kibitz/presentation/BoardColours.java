package org.kibitz.presentation;

/** The colours of a board's squares. */
public enum BoardColours {
  /** Follows the light or dark theme. */
  THEME,
  GREEN,
  BROWN
}
