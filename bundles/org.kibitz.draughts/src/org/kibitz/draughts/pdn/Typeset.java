package org.kibitz.draughts.pdn;

import org.kibitz.notation.io.Bytes;

/**
 * The signs that word processors and web pages put in place of PDN's, in UTF-8 and in the Windows
 * code pages. Each method gives the length in bytes of its sign at an index, or 0.
 */
final class Typeset {
  /** The most bytes that a sign has. */
  static final int LONGEST = 3;

  /** The first two bytes in UTF-8, the first lowest, of U+2000 to U+203F. */
  private static final int PUNCTUATION = 0x80E2;

  /** The first byte in UTF-8 of U+0080 to U+00BF, whose second is their byte in Windows-1252. */
  private static final byte LATIN = (byte) 0xC2;

  private Typeset() {}

  /** A no-break, thin or zero-width space, or the byte-order mark of a file that was joined on. */
  static int space(byte[] bytes, int at) {
    int code = punctuation(bytes, at);
    boolean wide = code >= 0x2000 && code <= 0x200B || code == 0x202F;
    return wide || three(bytes, at) == 0xBFBBEF ? 3 : latin(bytes, at, '\u00a0');
  }

  /** A hyphen, an en or em dash, or a minus. */
  static int dash(byte[] bytes, int at) {
    int code = punctuation(bytes, at);
    if (code >= '‐' && code <= '—' || three(bytes, at) == 0x9288E2) {
      return 3;
    }
    return bytes[at] == (byte) 0x96 || bytes[at] == (byte) 0x97 ? 1 : 0;
  }

  /** A times sign, or the Cyrillic letter that looks like an x. */
  static int cross(byte[] bytes, int at) {
    int two = three(bytes, at) & 0xFFFF;
    if (two == 0x97C3 || two == 0x85D1) {
      return 2;
    }
    return bytes[at] == (byte) 0xD7 || bytes[at] == (byte) 0xF5 ? 1 : 0;
  }

  /** Three dots as one character. */
  static int ellipsis(byte[] bytes, int at) {
    return punctuation(bytes, at) == '…' ? 3 : bytes[at] == (byte) 0x85 ? 1 : 0;
  }

  /** A half as one character. */
  static int half(byte[] bytes, int at) {
    return latin(bytes, at, '½');
  }

  /** A curly, low or angled double quote. */
  static int quote(byte[] bytes, int at) {
    int code = punctuation(bytes, at);
    if (code >= '“' && code <= '„') {
      return 3;
    }
    int first = bytes[at] & 0xFF;
    return first == 0x84 || first == 0x93 || first == 0x94
        ? 1
        : latin(bytes, at, '«') + latin(bytes, at, '»');
  }

  private static int latin(byte[] bytes, int at, char sign) {
    if (bytes[at] == (byte) sign) {
      return 1;
    }
    return bytes[at] == LATIN && bytes[at + 1] == (byte) sign ? 2 : 0;
  }

  /** The character at an index if it is general punctuation in UTF-8, or else 0. */
  private static int punctuation(byte[] bytes, int at) {
    int three = three(bytes, at);
    return (three & 0xC0FFFF) == (0x800000 | PUNCTUATION) ? 0x2000 + (three >> 16 & 0x3F) : 0;
  }

  private static int three(byte[] bytes, int at) {
    return (int) Bytes.word(bytes, at) & 0xFFFFFF;
  }
}
