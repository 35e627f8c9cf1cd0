package org.kibitz.draughts.pdn;

/** Reads a result among the moves: 2-0, 0:1, 1/2-1/2, or any of them typeset, as in ½–½. */
final class WrittenResult {
  private static final int NONE = Syntax.NOT_FOUND;
  private static final int LONGEST_FIGURE = "1/2".length();

  private WrittenResult() {}

  /** The end of the result that starts at an index, or {@link Syntax#NOT_FOUND}. */
  static int end(byte[] bytes, int start) {
    int half = half(bytes, start);
    int sign = start + Math.max(half, 1);
    int second = sign + separator(bytes, sign);
    if (second == sign) {
      return NONE;
    }
    boolean scores =
        half > 0
            ? half(bytes, second) > 0
            : Syntax.isDigit(bytes[start])
                && Syntax.isDigit(bytes[second])
                && bytes[start] + bytes[second] <= '0' + '2';
    int end = second + (half > 0 ? half(bytes, second) : 1);
    return !scores || Syntax.isDigit(bytes[end]) || separator(bytes, end) > 0 ? NONE : end;
  }

  /** Where a result would start that has a sign at an index, or {@link Syntax#NOT_FOUND}. */
  static int start(byte[] bytes, int sign, int floor) {
    int first = sign;
    while (first > floor && (Syntax.isDigit(bytes[first - 1]) || bytes[first - 1] == '/')) {
      first--;
    }
    int before = first == floor ? ' ' : bytes[first - 1];
    // A byte past ASCII may end a no-break space, or else a typeset dash in a move.
    boolean alone =
        before < 0
            ? Syntax.endsInSpace(bytes, floor, first)
            : !Syntax.isLetter(before) && before != '-';
    return alone && sign - first <= LONGEST_FIGURE ? first : NONE;
  }

  /** The result that starts at an index, in ASCII. */
  static String text(byte[] bytes, int start) {
    int half = half(bytes, start);
    int sign = start + Math.max(half, 1);
    char separator = bytes[sign] == ':' ? ':' : '-';
    if (half > 0) {
      return separator == ':' ? "1/2:1/2" : "1/2-1/2";
    }
    char second = (char) bytes[sign + separator(bytes, sign)];
    return new String(new char[] {(char) bytes[start], separator, second});
  }

  private static int half(byte[] bytes, int at) {
    if (bytes[at] < 0) {
      return Typeset.half(bytes, at);
    }
    return bytes[at + 1] == '/' && bytes[at] == '1' && bytes[at + 2] == '2' ? LONGEST_FIGURE : 0;
  }

  private static int separator(byte[] bytes, int at) {
    return bytes[at] < 0 ? Typeset.dash(bytes, at) : bytes[at] == '-' || bytes[at] == ':' ? 1 : 0;
  }
}
