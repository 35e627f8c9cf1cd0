package org.kibitz.bridge.pbn;

/** The quotes round PBN's strings, and the escapes that a writer puts between them. */
final class Strings {
  /** The quotes “, ” and „ in Windows' encodings, and their last bytes in UTF-8. */
  private static final String CURLY = "\u0093\u0094\u0084";

  private static final String CURLY_IN_UTF_8 = "\u009C\u009D\u009E";

  private Strings() {}

  /** The length of the quote at an index, if a word processor has curled it; else 0. */
  static int curlyQuote(byte[] bytes, int at) {
    if (bytes[at] == (byte) 0xE2 && bytes[at + 1] == (byte) 0x80) {
      return CURLY_IN_UTF_8.indexOf(bytes[at + 2] & 0xFF) >= 0 ? 3 : 0;
    }
    return CURLY.indexOf(bytes[at] & 0xFF) >= 0 ? 1 : 0;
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
