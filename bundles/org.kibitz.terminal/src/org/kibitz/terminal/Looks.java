package org.kibitz.terminal;

import org.jline.utils.AttributedStyle;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Span;
import org.kibitz.presentation.BoardColours;
import org.kibitz.presentation.Palette;

/**
 * Turns inks into a terminal's styles. Text stands on the terminal's own background, which may be
 * light or dark, so it takes middle tones; only a board is painted from the palette.
 *
 * @param colours how many the terminal has, or 0 to use none
 */
record Looks(Palette palette, int colours) {
  static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
  static final AttributedStyle BOLD = AttributedStyle.BOLD;
  static final AttributedStyle DIM = PLAIN.faint();
  static final AttributedStyle CURRENT = PLAIN.inverse();

  private static final int RICH_COLOURS = 256;

  /** White on a dark blue, among the 256. */
  private static final AttributedStyle RICH_BAR = BOLD.foreground(231).background(24);

  boolean hasColour() {
    return colours > 0;
  }

  /** The style of the bar at the top. */
  AttributedStyle bar() {
    return colours >= RICH_COLOURS ? RICH_BAR : BOLD.inverse();
  }

  AttributedStyle of(Span span) {
    AttributedStyle style = span.bold() ? of(span.ink()).bold() : of(span.ink());
    Ink ground = span.ground();
    if (ground == Ink.HIGHLIGHT) {
      return style.inverse();
    }
    if (ground == Ink.NONE || !hasColour()) {
      return style;
    }
    return colours >= RICH_COLOURS
        ? style.backgroundRgb(palette.rgb(ground))
        : style.background(basic(ground));
  }

  AttributedStyle of(Ink ink) {
    return switch (ink) {
      case NONE, TEXT -> PLAIN;
      case DIM, RULE -> DIM;
      default ->
          colours >= RICH_COLOURS ? rich(ink) : hasColour() ? PLAIN.foreground(basic(ink)) : PLAIN;
    };
  }

  private AttributedStyle rich(Ink ink) {
    return switch (ink) {
      case RED -> PLAIN.foregroundRgb(0xF0453F);
      case GOOD -> PLAIN.foregroundRgb(0x2E9E5B);
      case BAD -> PLAIN.foregroundRgb(0xD27800);
      case ACCENT -> PLAIN.foregroundRgb(0x2F8FD8);
      default -> PLAIN.foregroundRgb(palette.rgb(ink));
    };
  }

  /** One of the eight colours, chosen by use: the nearest would hide pieces on their squares. */
  private int basic(Ink ink) {
    boolean green = palette.board() == BoardColours.GREEN;
    boolean brown = palette.board() == BoardColours.BROWN;
    return switch (ink) {
      case RED -> AttributedStyle.RED;
      case GOOD -> AttributedStyle.GREEN;
      case BAD, LAST_MOVE -> AttributedStyle.YELLOW;
      case ACCENT -> AttributedStyle.CYAN;
      case BLACK_PIECE, BLACK_EDGE -> AttributedStyle.BLACK;
      case DARK_SQUARE ->
          green ? AttributedStyle.GREEN : brown ? AttributedStyle.RED : AttributedStyle.BLUE;
      default -> AttributedStyle.WHITE;
    };
  }
}
