package org.kibitz.draughts.pdn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The backslashes of PDN's strings, and the numeric entities that some programs write in them. */
public final class Escapes {
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\([\\\\\"])|&#(?:[xX](\\p{XDigit}{1,5})|(\\d{1,6}));");

  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x1F]");

  private Escapes() {}

  /** A text as it stands between the quotes of a tag, which holds no control characters. */
  public static String apply(String text) {
    int plain = 0;
    while (plain < text.length()
        && text.charAt(plain) >= ' '
        && "\\\"&".indexOf(text.charAt(plain)) < 0) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&#", "&#38;#");
    return CONTROL.matcher(escaped).replaceAll(" ");
  }

  /** A backslash before anything but a quote or a backslash stands for itself. */
  static String resolve(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(escape -> {
          if (escape.group(1) != null) {
            return Matcher.quoteReplacement(escape.group(1));
          }
          int code =
              escape.group(2) != null
                  ? Integer.parseInt(escape.group(2), 16)
                  : Integer.parseInt(escape.group(3));
          boolean printable =
              !Character.isISOControl(code) && Character.getType(code) != Character.SURROGATE;
          return Matcher.quoteReplacement(printable ? Character.toString(code) : " ");
        });
  }
}
