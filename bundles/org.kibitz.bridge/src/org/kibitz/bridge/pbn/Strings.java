package org.kibitz.bridge.pbn;

/** PBN's escapes: {@code \"} and {@code \\}. Any other backslash stands for itself. */
final class Strings {
  private Strings() {}

  static String unescape(String text) {
    // A word processor curls the quotes, and the lexer then takes them for part of the value.
    if (text.length() > 1 && text.startsWith("“") && text.endsWith("”")) {
      return text.substring(1, text.length() - 1);
    }
    if (text.indexOf('\\') < 0) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      if (text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
        at++;
      }
      plain.append(text.charAt(at));
    }
    return plain.toString();
  }

  /** A value as it stands between quotes, on one line. */
  static String escape(String value) {
    // A space keeps these from being taken for inheritance.
    StringBuilder text = new StringBuilder("#".equals(value) || value.startsWith("##") ? " " : "");
    for (int at = 0; at < value.length(); at++) {
      char letter = value.charAt(at);
      char next = at + 1 < value.length() ? value.charAt(at + 1) : '"';
      if (letter == '"' || letter == '\\' && (next == '"' || next == '\\')) {
        text.append('\\');
      }
      text.append(letter < ' ' ? ' ' : letter);
    }
    return text.toString();
  }
}
