package org.kibitz.draughts.pdn;

import java.nio.charset.StandardCharsets;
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
  private static final byte[] HALVES = "1/2-1/2".getBytes(StandardCharsets.US_ASCII);
  private static final int HALVES_SEPARATOR = 3;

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

  static int skipBlanks(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == ' ' || bytes[at] == '\t') {
      at++;
    }
    return at;
  }

  /** The length of a space in disguise: a backslash and an r or n, a no-break space or a BOM. */
  static int oddSpace(byte[] bytes, int at) {
    int next = bytes[at + 1] & 0xFF;
    return switch (bytes[at] & 0xFF) {
      case '\\' -> next == 'r' || next == 'n' ? 2 : 0;
      case 0xA0 -> 1;
      case 0xC2 -> next == 0xA0 ? 2 : 0;
      case 0xEF -> next == 0xBB && bytes[at + 2] == (byte) 0xBF ? 3 : 0;
      default -> 0;
    };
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
        return false;
      }
    }
    return false;
  }

  /** The end of a result in figures, such as 2-0, 0:1 or 1/2-1/2, or {@link #NOT_FOUND}. */
  static int resultEnd(byte[] bytes, int at) {
    int end = NOT_FOUND;
    if (isResultSeparator(bytes[at + 1])) {
      int first = bytes[at] - '0';
      int second = bytes[at + 2] - '0';
      end = first >= 0 && second >= 0 && first + second <= 2 ? at + 3 : NOT_FOUND;
    } else if (isResultSeparator(bytes[at + HALVES_SEPARATOR])) {
      end = at + HALVES.length;
      for (int i = 0; i < HALVES.length; i++) {
        end = i == HALVES_SEPARATOR || bytes[at + i] == HALVES[i] ? end : NOT_FOUND;
      }
    }
    return end == NOT_FOUND || isDigit(bytes[end]) || isResultSeparator(bytes[end])
        ? NOT_FOUND
        : end;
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
  private static boolean isClosedSoon(byte[] bytes, int from, int limit, int open) {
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

  private static boolean isResultSeparator(int c) {
    return c == '-' || c == ':';
  }
}
