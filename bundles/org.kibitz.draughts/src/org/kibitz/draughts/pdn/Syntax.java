package org.kibitz.draughts.pdn;

import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Bytes;

/**
 * The pieces of PDN that both finding games and reading their moves must know. Each method looks at
 * bytes from an index, and counts on a {@link ByteWindow}'s slack after the limit.
 */
final class Syntax {
  static final int NOT_FOUND = -1;

  /** How far ahead the next brace is sought when a comment's end is in doubt. */
  static final int LOOKAHEAD_BYTES = 4096;

  private static final int LONGEST_TAG_NAME = 64;

  private Syntax() {}

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Any byte that is not ASCII may be part of a letter. */
  static boolean isLetter(int c) {
    return c < 0 || (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  /** Control characters count as space. */
  static boolean isSpace(int c) {
    return c >= 0 && c <= ' ';
  }

  static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r';
  }

  static int skipDigits(byte[] bytes, int from) {
    int at = from;
    while (isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Passes the spaces of one line. */
  static int skipBlanks(byte[] bytes, int from) {
    int at = from;
    while (true) {
      if (bytes[at] == ' ' || bytes[at] == '\t') {
        at++;
      } else if (bytes[at] < 0 && Typeset.space(bytes, at) > 0) {
        at += Typeset.space(bytes, at);
      } else {
        return at;
      }
    }
  }

  /** Passes spaces and line ends. */
  static int skipSpace(byte[] bytes, int from, int limit) {
    int at = from;
    for (int length; at < limit && (length = space(bytes, at)) > 0; ) {
      at += length;
    }
    return at;
  }

  /** The length of the space at an index, or 0. One exporter ends its lines with a written \r. */
  static int space(byte[] bytes, int at) {
    if (bytes[at] == '\\') {
      return bytes[at + 1] == 'r' || bytes[at + 1] == 'n' ? 2 : 0;
    }
    return bytes[at] < 0 ? Typeset.space(bytes, at) : bytes[at] <= ' ' ? 1 : 0;
  }

  /** Whether a space ends just before an index. */
  static boolean endsInSpace(byte[] bytes, int floor, int end) {
    for (int length = 1; length <= Math.min(Typeset.LONGEST, end - floor); length++) {
      if (space(bytes, end - length) == length) {
        return true;
      }
    }
    return false;
  }

  static int lineEnd(byte[] bytes, int from, int limit) {
    int at = from;
    while (at < limit && !isLineEnd(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Whether only blanks stand between an index and the start of its line, or else the floor. */
  static boolean startsLine(byte[] bytes, int index, int floor) {
    int at = index;
    while (at > floor && (bytes[at - 1] == ' ' || bytes[at - 1] == '\t')) {
      at--;
    }
    return at == floor || isLineEnd(bytes[at - 1]);
  }

  /** Whether a name and an opening quote stand here, as they do after a tag's bracket. */
  static boolean isNameAndQuote(byte[] bytes, int from) {
    int name = skipBlanks(bytes, from);
    if (!isLetter(bytes[name])) {
      return false;
    }
    for (int at = name; at < name + LONGEST_TAG_NAME; at++) {
      if (bytes[at] == '"') {
        return true;
      }
      if (bytes[at] == ']' || bytes[at] == 0 || isLineEnd(bytes[at])) {
        break;
      }
    }
    return Typeset.quote(bytes, skipBlanks(bytes, skipName(bytes, name))) > 0;
  }

  /** Passes ASCII letters, digits and underscores. */
  static int skipName(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] > 0 && (isLetter(bytes[at]) || isDigit(bytes[at]) || bytes[at] == '_')) {
      at++;
    }
    return at;
  }

  /**
   * The end of the comment that opens at an index: just past its closing brace or, if it has none,
   * the next game's first tag or the limit. Braces do not nest in PDN, but some people nest them.
   */
  static int commentEnd(byte[] bytes, int open, int limit) {
    int inner = 0;
    for (int at = nextBracket(bytes, open + 1, limit);
        at < limit;
        at = nextBracket(bytes, at + 1, limit)) {
      if (bytes[at] == '{') {
        inner++;
      } else if (bytes[at] == '}') {
        if (inner-- == 0 || !isClosedSoon(bytes, at + 1, limit, inner + 1)) {
          return at + 1;
        }
      } else if (bytes[at] == '[' && startsLine(bytes, at, open) && isNameAndQuote(bytes, at + 1)) {
        if (!isClosedSoon(bytes, at, limit, 1)) {
          return at;
        }
        at = Bytes.indexOf(bytes, at, limit, '}') - 1;
      }
    }
    return limit;
  }

  /** Whether a closing brace comes soon that no opening one before it accounts for. */
  static boolean isClosedSoon(byte[] bytes, int from, int limit, int open) {
    int stop = Math.min(limit, from + LOOKAHEAD_BYTES / open);
    int opening = Bytes.indexOf(bytes, from, stop, '{');
    return Bytes.indexOf(bytes, from, opening, '}') < opening;
  }

  /** The next of the square and curly brackets, or the limit. */
  private static int nextBracket(byte[] bytes, int from, int limit) {
    for (int at = from; at < limit; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long found = Bytes.matches(word | 0x2020202020202020L, '{') | Bytes.matches(word, '}');
      if (found != 0) {
        return Math.min(limit, at + (Long.numberOfTrailingZeros(found) >>> 3));
      }
    }
    return limit;
  }
}
