package org.kibitz.presentation;

import java.util.HexFormat;
import org.kibitz.notation.diagram.Ink;

/** The value of each ink, for a light or dark theme and a choice of board. */
public record Palette(boolean dark, BoardColours board) {
  /** For paper and pages. */
  public static final Palette PRINT = new Palette(false, BoardColours.THEME);

  /** The colour as 0xRRGGBB. {@link Ink#NONE} is the colour of text. */
  public int rgb(Ink ink) {
    return switch (ink) {
      case PAPER -> themed(0xFFFFFF, 0x1F2226);
      case NONE, TEXT -> themed(0x1D2228, 0xE3E6EA);
      case DIM -> themed(0x626B76, 0x9CA5B0);
      case RED -> themed(0xC4222B, 0xFF7B7B);
      case GOOD -> themed(0x1A7A3C, 0x62CF87);
      case BAD -> themed(0xB93A00, 0xFFA066);
      case ACCENT -> themed(0x1F63B8, 0x7DB4F7);
      case RULE -> themed(0xD8DCE1, 0x3B4048);
      case SHADE -> themed(0xF3F5F7, 0x282C31);
      case HIGHLIGHT -> themed(0xCFE2FA, 0x2C4A70);
      case LIGHT_SQUARE -> squares(themed(0xE4E9EE, 0xB4BEC8), 0xEEEED2, 0xF0D9B5);
      case DARK_SQUARE -> squares(themed(0x7C93A6, 0x5F7587), 0x6F9150, 0xA97C55);
      case LAST_MOVE -> squares(0xB5B865, 0xB9C248, 0xC9A63F);
      case SQUARE_NUMBER -> 0xFFFFFF;
      case PATH -> 0xE8590C;
      case WHITE_PIECE -> 0xFAF6EC;
      case WHITE_EDGE -> 0x8A8371;
      case BLACK_PIECE -> 0x33343A;
      case BLACK_EDGE -> 0x0B0B0D;
      case CLOTH -> themed(0x2A6E4E, 0x1E4D39);
      case CLOTH_SHADE -> themed(0x21583E, 0x173C2C);
      case CLOTH_TEXT -> 0xEDF6F0;
      case CARD -> themed(0xFFFFFF, 0xF2F1ED);
      case CARD_BLACK -> 0x1D2228;
      case CARD_RED -> 0xC4222B;
      case CARD_GOOD -> 0x1A7A3C;
      case CARD_EDGE -> 0x9AA3AB;
      case CARD_IDLE -> themed(0xD3DAD6, 0xBFC6C2);
      case CARD_MARKED -> 0xFFDF80;
      case CARD_BACK -> 0x39588C;
    };
  }

  /** The colour as CSS and SVG write it. */
  public String hex(Ink ink) {
    return "#" + HexFormat.of().toHexDigits(rgb(ink), 6);
  }

  private int themed(int onLight, int onDark) {
    return dark ? onDark : onLight;
  }

  private int squares(int theme, int green, int brown) {
    return switch (board) {
      case THEME -> theme;
      case GREEN -> green;
      case BROWN -> brown;
    };
  }
}
