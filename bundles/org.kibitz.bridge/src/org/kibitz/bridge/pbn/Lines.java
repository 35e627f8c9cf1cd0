package org.kibitz.bridge.pbn;

/** Lines in a lexer's buffer, which ends in line feeds. They end in LF, CR LF or a lone CR. */
final class Lines {
  private static final byte END_OF_FILE_MARK = 0x1A;

  private Lines() {}

  static boolean isBreak(byte letter) {
    return letter == '\n' || letter == '\r';
  }

  /** Whether the byte at an index is the last of a line's end. */
  static boolean endsLine(byte[] bytes, int at) {
    return isBreak(bytes[at]) && afterBreak(bytes, at) == at + 1;
  }

  /** The start of the next line, from the first byte of a line's end. */
  static int afterBreak(byte[] bytes, int at) {
    if (bytes[at] == '\n') {
      return at + 1;
    }
    // Converting a file to CR LF twice leaves CR CR LF.
    return bytes[at + 1] == '\n'
        ? at + 2
        : bytes[at + 1] == '\r' && bytes[at + 2] == '\n' ? at + 3 : at + 1;
  }

  /** The index of the end of the line. */
  static int end(byte[] bytes, int from) {
    int at = from;
    while (!isBreak(bytes[at])) {
      at++;
    }
    return at;
  }

  static boolean isBlank(byte[] bytes, int lineStart) {
    int at = lineStart;
    while (bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == END_OF_FILE_MARK) {
      at++;
    }
    return isBreak(bytes[at]);
  }

  /** Passes a byte-order mark, which joining files leaves at the start of a line. */
  static int afterMark(byte[] bytes, int at) {
    boolean mark =
        bytes[at] == (byte) 0xEF && bytes[at + 1] == (byte) 0xBB && bytes[at + 2] == (byte) 0xBF;
    return mark ? at + 3 : at;
  }

  /** The end of the line if it is a {@code %} line, otherwise its start. */
  static int afterDirective(byte[] bytes, int lineStart) {
    return bytes[afterMark(bytes, lineStart)] == '%' ? end(bytes, lineStart) : lineStart;
  }

  /** Passes a quoted string, which ends with its line at the latest. */
  static int afterString(byte[] bytes, int open) {
    for (int at = open + 1; !isBreak(bytes[at]); at++) {
      if (bytes[at] == '"') {
        return at + 1;
      }
      at += bytes[at] == '\\' && !isBreak(bytes[at + 1]) ? 1 : 0;
    }
    return end(bytes, open);
  }
}
