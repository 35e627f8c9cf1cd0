package org.kibitz.presentation;

import java.util.regex.Pattern;

/** Keeps text from a file as text, wherever it is put. */
public final class SafeText {
  private static final char REPLACEMENT = '\uFFFD';
  private static final Pattern FORMULA = Pattern.compile("(?:^|(?<=;))(?=[\\h\"]*+[-=+@＝＋－＠])");

  private SafeText() {}

  /** For one line of a terminal or a label: breaks become spaces, and other controls a mark. */
  public static String line(String text) {
    int first = 0;
    while (first < text.length() && !isControl(text.charAt(first))) {
      first++;
    }
    if (first == text.length()) {
      return text;
    }
    char[] letters = text.toCharArray();
    for (int i = first; i < letters.length; i++) {
      if (isControl(letters[i])) {
        letters[i] = Character.isWhitespace(letters[i]) ? ' ' : REPLACEMENT;
      }
    }
    return new String(letters);
  }

  /** Whether a character commands a terminal, or turns round the text after it. */
  public static boolean isControl(char letter) {
    return Character.isISOControl(letter)
        || letter >= '\u202A' && letter <= '\u202E'
        || letter >= '\u2066' && letter <= '\u2069';
  }

  /**
   * For a cell that a spreadsheet will open: what could be a formula gets an apostrophe first. That
   * holds after a semicolon too, at which spreadsheets in much of Europe start a new cell.
   */
  public static String cell(String text) {
    String line = line(text);
    boolean plain =
        line.isEmpty() || Character.isLetterOrDigit(line.charAt(0)) && line.indexOf(';') < 0;
    return plain ? line : FORMULA.matcher(line).replaceAll("'");
  }

  /** For the content or a quoted attribute of HTML or XML. */
  public static String markup(String text) {
    return line(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
