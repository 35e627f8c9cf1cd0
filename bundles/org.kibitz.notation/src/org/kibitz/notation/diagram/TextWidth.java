package org.kibitz.notation.diagram;

import org.jline.utils.WCWidth;

/** Measures text in the cells of a terminal, where an ideograph takes two and an accent none. */
public final class TextWidth {
  /** Every character below this one takes one cell; a control, that of the mark shown for it. */
  private static final int FIRST_IRREGULAR = 0x300;

  private TextWidth() {}

  /** The cells that a text takes. */
  public static int of(String text) {
    int cells = 0;
    for (int index = 0; index < text.length(); ) {
      int letter = text.codePointAt(index);
      cells += of(letter);
      index += Character.charCount(letter);
    }
    return cells;
  }

  private static int of(int letter) {
    return letter < FIRST_IRREGULAR ? 1 : WCWidth.wcwidth(letter);
  }

  /** The longest start of a text that takes no more than so many cells. */
  public static String start(String text, int cells) {
    int left = cells;
    for (int index = 0; index < text.length(); ) {
      int letter = text.codePointAt(index);
      left -= of(letter);
      if (left < 0) {
        return text.substring(0, index);
      }
      index += Character.charCount(letter);
    }
    return text;
  }

  /** The text if it fits, or else its start and an ellipsis. */
  public static String fit(String text, int cells) {
    return of(text) <= cells ? text : start(text, cells - 1) + (cells > 0 ? "…" : "");
  }

  /** The spaces that bring a text up to a width. */
  public static String padding(String text, int cells) {
    return " ".repeat(Math.max(0, cells - of(text)));
  }
}
