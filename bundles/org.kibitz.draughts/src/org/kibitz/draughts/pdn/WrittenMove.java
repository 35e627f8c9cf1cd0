package org.kibitz.draughts.pdn;

/** Reads one move in any of its spellings: 32-28, 1 - 7, 06x17x28, C3-B4, a3b4, h6:f8, gf4. */
final class WrittenMove {
  /** More squares than any capture can visit. */
  static final int MOST_SQUARES = 150;

  private static final int NONE = Syntax.NOT_FOUND;

  /** The squares as {@link SquareCode}s. */
  final int[] squares = new int[MOST_SQUARES];

  int count;

  /** The first sign between squares, as -, x or :, or 0 if there is none. */
  char sign;

  private char lastSign;
  private int file;

  /** Reads the move at an index, and returns its end or {@link Syntax#NOT_FOUND}. */
  int parse(byte[] bytes, int from, int limit) {
    count = 0;
    sign = 0;
    boolean lettered = !Syntax.isDigit(bytes[from]);
    int at = square(bytes, from, lettered);
    if (at == NONE) {
      at = letter(bytes, from);
      if (at == NONE) {
        return NONE;
      }
      squares[count++] = SquareCode.fileAlone(file);
    }
    while (count < MOST_SQUARES) {
      int next = afterSign(bytes, at, limit, lettered);
      next = next == NONE || next >= limit ? NONE : square(bytes, next, lettered);
      if (next == NONE) {
        break;
      }
      sign = count == 2 ? lastSign : sign;
      at = next;
    }
    // No board has a square 0, so 0:35 is a time; and 01-01 is more of a result than a move.
    boolean figures = squares[0] == 0 || count == 2 && squares[0] + squares[1] <= 2 && sign != 'x';
    return count > 1 && !figures ? at : NONE;
  }

  /** Whether the move just read may as well be a title's date or years: 20-07-03, 2002-03. */
  boolean looksLikeDate() {
    return sign == '-'
        && squares[0] <= SquareCode.HIGHEST_NUMBER
        && (count > 2 || squares[0] > MOST_SQUARES || squares[1] > MOST_SQUARES);
  }

  /** Where the next square would start. Letters need no sign between them. */
  private int afterSign(byte[] bytes, int from, int limit, boolean lettered) {
    int at = Syntax.skipBlanks(bytes, from);
    int length = signLength(bytes, at);
    if (length == 0) {
      lastSign = 0;
      return lettered ? from : NONE;
    }
    // After a whole move, a dash that stands apart is a mark or a missing move.
    boolean spaced = at > from || Syntax.isSpace(bytes[at + length]);
    if (spaced && count > 1 && lastSign == '-') {
      return NONE;
    }
    return Syntax.skipSpace(bytes, at + length, limit);
  }

  private int signLength(byte[] bytes, int at) {
    int c = bytes[at];
    if (c >= 0) {
      lastSign = c == 'X' ? 'x' : (char) c;
      return lastSign == '-' || lastSign == 'x' || lastSign == ':' ? 1 : 0;
    }
    int dash = Typeset.dash(bytes, at);
    lastSign = dash > 0 ? '-' : 'x';
    return dash > 0 ? dash : Typeset.cross(bytes, at);
  }

  private int square(byte[] bytes, int from, boolean lettered) {
    int first = lettered ? letter(bytes, from) : from;
    if (first == NONE || !Syntax.isDigit(bytes[first])) {
      return NONE;
    }
    int number = 0;
    int at = first;
    for (; Syntax.isDigit(bytes[at]); at++) {
      number = Math.min(10 * number + bytes[at] - '0', SquareCode.HIGHEST_NUMBER);
    }
    squares[count++] = lettered ? SquareCode.lettered(file, number) : number;
    return at;
  }

  /**
   * Reads a file's letter, and returns its end. Russian typists often use the Cyrillic letters that
   * look like a, c and e; these are known in UTF-8 and Windows-1251.
   */
  private int letter(byte[] bytes, int at) {
    int first = bytes[at] & 0xFF;
    boolean twoBytes = first == 0xD0 || first == 0xD1;
    file =
        switch (twoBytes ? first << 8 | bytes[at + 1] & 0xFF : first) {
          case 0xD0B0, 0xE0 -> 'a' - 'a';
          case 0xD181, 0xF1 -> 'c' - 'a';
          case 0xD0B5, 0xE5 -> 'e' - 'a';
          default -> (first | 0x20) - 'a';
        };
    return file < 0 || file > 'l' - 'a' ? NONE : at + (twoBytes ? 2 : 1);
  }
}
