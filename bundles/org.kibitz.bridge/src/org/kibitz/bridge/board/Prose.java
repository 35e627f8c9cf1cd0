package org.kibitz.bridge.board;

import java.util.List;
import org.kibitz.bridge.rules.Suit;

/** The suit symbols and markup in comments. */
public final class Prose {
  private static final List<String> MARKUP = List.of("<b>", "</b>", "<i>", "</i>", "<u>", "</u>");

  private Prose() {}

  /** Turns an escape and a suit's letter, such as PBN's {@code \S} or LIN's {@code !S}, into ♠. */
  public static String withSymbols(String text, char escape) {
    StringBuilder result = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      boolean escaped = text.charAt(at) == escape && at + 1 < text.length();
      Suit suit = escaped ? Suit.ofLetter(text.charAt(at + 1)) : null;
      if (suit == null || startsWord(text, at + 1)) {
        result.append(text.charAt(at));
      } else {
        result.append(suit.symbol());
        at++;
      }
    }
    return result.toString();
  }

  /** Tells "Nice!Should make" from "two !Ss" and "!SAxx". */
  private static boolean startsWord(String text, int at) {
    return at + 2 < text.length() && isWordLetter(text, at + 1) && isWordLetter(text, at + 2);
  }

  private static boolean isWordLetter(String text, int at) {
    return Character.isLowerCase(text.charAt(at)) && "xkqj".indexOf(text.charAt(at)) < 0;
  }

  /** The reverse of {@link #withSymbols}. A symbol that would not be read back stays as it is. */
  public static String withEscapes(String text, char escape) {
    StringBuilder result = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      int suit = "♠♥♦♣".indexOf(text.charAt(at));
      if (suit < 0 || startsWord(text, at)) {
        result.append(text.charAt(at));
      } else {
        result.append(escape).append(Suit.of(suit).letter());
      }
    }
    return result.toString();
  }

  /** A comment for display, without Bridge Composer's markup. */
  public static String plain(String comment) {
    String text = comment.replace("\\n", "\n").replace("<br>", "\n");
    for (String markup : MARKUP) {
      text = text.replace(markup, "");
    }
    return text.trim();
  }
}
