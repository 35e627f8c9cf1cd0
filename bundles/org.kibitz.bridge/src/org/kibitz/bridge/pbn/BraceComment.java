package org.kibitz.bridge.pbn;

import org.kibitz.bridge.read.Lines;

/**
 * Finds the end of a comment in braces. One that is not closed before the next opens, or at all,
 * ends with its game rather than swallow the games after it.
 *
 * @param end the index after it
 * @param lines the line ends in it
 * @param starved whether text beyond the limit might have changed the answer
 * @param fault what is wrong with it, or empty
 */
record BraceComment(int end, int lines, boolean starved, String fault) {
  /** How far a comment may run on after it seems to have reached the next game. */
  private static final int MAX_QUOTED_GAME_BYTES = 1 << 20;

  /** The comment that opens at an index of a lexer's buffer. */
  static BraceComment at(byte[] bytes, int open, int limit) {
    int lines = 0;
    int gameEnd = 0;
    int gameLines = 0;
    boolean holdsTag = false;
    boolean reopened = false;
    int at = open + 1;
    while (at < limit && bytes[at] != '}' && mayGoOn(bytes, at, gameEnd)) {
      reopened |= bytes[at] == '{';
      if (Lines.isBreak(bytes[at])) {
        int next = Lines.afterBreak(bytes, at);
        holdsTag |= looksLikeTag(bytes, next);
        if (gameEnd == 0 && next < limit && gameFollows(bytes, next)) {
          gameEnd = at;
          gameLines = lines;
        }
        lines++;
        at = next;
      } else {
        at++;
      }
    }
    if (bytes[at] == '}') {
      String lost = "this comment is not closed before the next, so the tags between are lost";
      return new BraceComment(at + 1, lines, false, reopened && holdsTag ? lost : "");
    }
    String fault = "this comment is never closed";
    return gameEnd > 0
        ? new BraceComment(gameEnd, gameLines, at >= limit, fault)
        : new BraceComment(at, lines, true, fault);
  }

  private static boolean mayGoOn(byte[] bytes, int at, int gameEnd) {
    return gameEnd == 0 || bytes[at] != '{' && at - gameEnd < MAX_QUOTED_GAME_BYTES;
  }

  /** Whether the line at an index is blank and a tag or directive starts the one after. */
  private static boolean gameFollows(byte[] bytes, int at) {
    if (!Lines.isBlank(bytes, at)) {
      return false;
    }
    int next = Lines.afterBreak(bytes, Lines.end(bytes, at));
    return looksLikeTag(bytes, next) || bytes[next] == '%';
  }

  private static boolean looksLikeTag(byte[] bytes, int at) {
    if (bytes[at] != '[') {
      return false;
    }
    int after = TagNames.end(bytes, at + 1);
    return bytes[after] == ' ' && bytes[after + 1] == '"';
  }
}
