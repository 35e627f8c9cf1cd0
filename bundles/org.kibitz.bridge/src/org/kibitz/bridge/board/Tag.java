package org.kibitz.bridge.board;

import java.util.List;

/**
 * A PBN tag. LIN's headings are given the names that PBN has for them.
 *
 * @param section the text under the tag, such as a table's rows. Under Auction and Play it is the
 *     text as written, with its comments.
 */
public record Tag(String name, String value, String section, List<String> comments) {
  /** The names that export format requires, in its order. */
  public static final List<String> MANDATORY =
      List.of(
          "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
              .split(" "));

  /** A tag with nothing under it. */
  public static Tag of(String name, String value) {
    return new Tag(name, value, "", List.of());
  }

  /** Undoes PBN's escapes, {@code \"} and {@code \\}. Any other backslash stands for itself. */
  public static String unescape(String text) {
    if (text.indexOf('\\') < 0) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      at += isEscape(text, at) ? 1 : 0;
      plain.append(text.charAt(at));
    }
    return plain.toString();
  }

  static boolean isEscape(String text, int at) {
    return text.charAt(at) == '\\'
        && (text.startsWith("\"", at + 1) || text.startsWith("\\", at + 1));
  }
}
