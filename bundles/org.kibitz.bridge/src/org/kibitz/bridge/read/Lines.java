package org.kibitz.bridge.read;

/** Lines in a lexer's buffer, which ends in line feeds. They end in LF, CR LF or a lone CR. */
public final class Lines {
  private static final byte END_OF_FILE_MARK = 0x1A;
  private static final byte NO_BREAK_SPACE = (byte) 0xA0;
  private static final byte NO_BREAK_LEAD = (byte) 0xC2;

  /** In UTF-8, the lowest first bytes of the other letters of two, three and four bytes. */
  private static final int[] LEADS = {0xC3, 0xE0, 0xF0};

  private Lines() {}

  public static boolean isBreak(byte letter) {
    return letter == '\n' || letter == '\r';
  }

  /** Whether the byte at an index is the last of a line's end. */
  public static boolean endsLine(byte[] bytes, int at) {
    return isBreak(bytes[at]) && afterBreak(bytes, at) == at + 1;
  }

  /** The start of the next line, from the first byte of a line's end. */
  public static int afterBreak(byte[] bytes, int at) {
    if (bytes[at] == '\n') {
      return at + 1;
    }
    // Converting a file to CR LF twice leaves CR CR LF.
    return bytes[at + 1] == '\n'
        ? at + 2
        : bytes[at + 1] == '\r' && bytes[at + 2] == '\n' ? at + 3 : at + 1;
  }

  /** The index of the end of the line. */
  public static int end(byte[] bytes, int from) {
    int at = from;
    while (!isBreak(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Passes the spaces, tabs and no-break spaces at an index. */
  public static int afterSpaces(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == ' ' || bytes[at] == '\t' || isNoBreakSpace(bytes, at)) {
      at++;
    }
    return at;
  }

  /** Whether the byte at an index is part of a no-break space, in UTF-8 or a one-byte encoding. */
  public static boolean isNoBreakSpace(byte[] bytes, int at) {
    if (bytes[at] == NO_BREAK_SPACE) {
      return !continuesLetter(bytes, at);
    }
    return bytes[at] == NO_BREAK_LEAD && at + 1 < bytes.length && bytes[at + 1] == NO_BREAK_SPACE;
  }

  /** Whether a byte belongs to a UTF-8 letter that starts before it, as in à, ♠ or †. */
  private static boolean continuesLetter(byte[] bytes, int at) {
    for (int back = 1; back <= Math.min(at, LEADS.length); back++) {
      int before = bytes[at - back] & 0xFF;
      if (before >> 6 != 2) {
        return before >= LEADS[back - 1];
      }
    }
    return false;
  }

  public static boolean isBlank(byte[] bytes, int lineStart) {
    int at = afterSpaces(bytes, lineStart);
    return isBreak(bytes[bytes[at] == END_OF_FILE_MARK ? at + 1 : at]);
  }

  /** Passes a byte-order mark, which joining files leaves at the start of a line. */
  public static int afterMark(byte[] bytes, int at) {
    boolean mark =
        bytes[at] == (byte) 0xEF && bytes[at + 1] == (byte) 0xBB && bytes[at + 2] == (byte) 0xBF;
    return mark ? at + 3 : at;
  }

  /** The end of the line if it is a {@code %} line, otherwise its start. */
  public static int afterDirective(byte[] bytes, int lineStart) {
    return bytes[afterMark(bytes, lineStart)] == '%' ? end(bytes, lineStart) : lineStart;
  }

  /** Passes a quoted string, which ends with its line at the latest. */
  public static int afterString(byte[] bytes, int open) {
    for (int at = open + 1; !isBreak(bytes[at]); at++) {
      if (bytes[at] == '"') {
        return at + 1;
      }
      at += bytes[at] == '\\' && !isBreak(bytes[at + 1]) ? 1 : 0;
    }
    return end(bytes, open);
  }
}
