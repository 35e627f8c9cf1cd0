package org.kibitz.draughts.pdn;

import java.io.IOException;
import java.util.Arrays;
import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Bytes;
import org.kibitz.notation.io.Source;

/**
 * Finds one game after another in a window: its tags and the extent of its moves, which it passes
 * over without reading them. A game ends where tags follow its moves, where moves follow its
 * result, or where its tags start again.
 */
public final class GameCutter {
  /** A decision near a game's end may look this far past it. */
  static final int MARGIN = Syntax.LOOKAHEAD_BYTES + 128;

  private static final int NONE = Syntax.NOT_FOUND;

  private final ByteWindow window;
  private final Header header;
  private final WrittenMove probe = new WrittenMove();
  private final Signs signs = new Signs();
  private byte[] bytes = {};
  private int limit;
  private int start;
  private int end;
  private int resultStart;
  private int resultEnd;
  private int depth;
  private boolean hasBody;
  private boolean textAmongTags;
  private boolean tooLong;

  /** Stands before the game at the start of a window. */
  public GameCutter(Source source, ByteWindow window) {
    this.window = window;
    header = new Header(source);
    refresh();
  }

  /** Moves to the next game, and tells whether there was one. */
  public boolean next() throws IOException {
    if (tooLong) {
      skipToTag();
    }
    start = end;
    while (true) {
      cut();
      if (window.atEnd() || end + MARGIN <= limit) {
        tooLong = false;
        return hasBody || header.size() > 0;
      }
      if (!window.slide(start)) {
        tooLong = end == limit;
        return true;
      }
      refresh();
      start = 0;
    }
  }

  /** The game's tags. */
  public Header header() {
    return header;
  }

  /** Where the game starts in its file. */
  public long offset() {
    return window.offset(start);
  }

  /** The line in the file of an index in the buffer. */
  public int line(int index) throws IOException {
    return window.line(index);
  }

  /** The result that the tags give or, if they give none, the one after the moves. */
  public String result() {
    String tagged = header.text(Field.RESULT);
    boolean silent = tagged.isEmpty() || tagged.equals("*") || tagged.equals("?");
    if (!silent || resultStart == NONE) {
      return tagged;
    }
    if (bytes[resultStart] == '*') {
      return tagged.isEmpty() ? "*" : tagged;
    }
    return WrittenResult.text(bytes, resultStart);
  }

  /** Reads the game's moves and comments. */
  public void read(MoveLexer lexer) {
    lexer.begin(bytes);
    if (tooLong) {
      lexer.giveUp(start, "the game is longer than " + (ByteWindow.MAX_GAME_BYTES >> 20) + " MB");
      return;
    }
    if (header.isOverfull()) {
      lexer.giveUp(start, "the game has more than " + Header.MOST_TAGS + " tags");
      return;
    }
    int from = start;
    for (int tag = textAmongTags ? 0 : header.size(); tag < header.size(); tag++) {
      lexer.readAside(from, header.start(tag));
      from = header.end(tag);
    }
    lexer.read(header.size() == 0 ? start : header.end(header.size() - 1), movesEnd());
  }

  /** Whether moves or a result follow the game's tags, and it is short enough to be read. */
  boolean hasWholeBody() {
    return hasBody && !tooLong;
  }

  /** Leaves off a last word that repeats the Result tag, since Delft's 4-6 looks like a move. */
  private int movesEnd() {
    if (resultStart != NONE || !header.has(Field.RESULT)) {
      return end;
    }
    int last = end;
    while (Syntax.isSpace(bytes[last - 1])) {
      last--;
    }
    int value = header.valueStart(Field.RESULT);
    int valueEnd = header.valueEnd(Field.RESULT);
    int first = last - (valueEnd - value);
    return first > header.end(header.size() - 1)
            && Syntax.isSpace(bytes[first - 1])
            && Arrays.equals(bytes, first, last, bytes, value, valueEnd)
        ? first
        : end;
  }

  private void refresh() {
    bytes = window.bytes();
    limit = window.limit();
    signs.reset(bytes, limit);
  }

  private void cut() {
    header.clear(bytes);
    resultStart = NONE;
    hasBody = false;
    textAmongTags = false;
    depth = 0;
    int at = head();
    end = hasBody ? body(at) : at;
  }

  /** Reads tags up to the first move or result, or to the next game. */
  private int head() {
    int afterBlankLine = 0;
    int lineFeeds = 0;
    boolean text = false;
    int at = start;
    while (at < limit) {
      int c = bytes[at];
      if (Syntax.isSpace(c)) {
        lineFeeds += c == '\n' || c == '\r' && bytes[at + 1] != '\n' ? 1 : 0;
        at++;
      } else if (c == '[' && Syntax.isLetter(bytes[Syntax.skipBlanks(bytes, at + 1)])
          || c > '@' && lostItsBracket(at)) {
        afterBlankLine = lineFeeds > 1 ? header.size() : afterBlankLine;
        at = header.add(at, limit);
        int kept = tagsOfThisGame(afterBlankLine);
        if (kept < header.size()) {
          header.truncate(kept);
          return header.start(kept);
        }
        textAmongTags |= text;
        lineFeeds = 0;
      } else if (startsBody(at)) {
        hasBody = true;
        return at;
      } else {
        text |= Syntax.space(bytes, at) == 0;
        at = skipAside(at);
      }
    }
    return limit;
  }

  private int tagsOfThisGame(int afterBlankLine) {
    if (header.lastStartsAgain()) {
      return afterBlankLine > 0 ? afterBlankLine : header.size() - 1;
    }
    // One tag repeated near a stray blank line is a slip; two headers have more to them.
    return header.lastRepeatsField() && afterBlankLine > 1 ? afterBlankLine : header.size();
  }

  private boolean lostItsBracket(int at) {
    if (!Syntax.startsLine(bytes, at, start) || !Syntax.isNameAndQuote(bytes, at)) {
      return false;
    }
    int lineEnd = Syntax.lineEnd(bytes, at, limit);
    int bracket = Bytes.indexOf(bytes, at, lineEnd, ']');
    return bracket < lineEnd
        && bytes[bracket - 1] == '"'
        && Bytes.indexOf(bytes, at, bracket, '[') == bracket;
  }

  private boolean startsBody(int at) {
    if (header.size() == 0) {
      // In a title such as "Games 1-20", a word comes first on the line.
      return (Syntax.startsLine(bytes, at, start) || followsComment(at)) && startsMove(at);
    }
    int c = bytes[at];
    return Syntax.isDigit(c)
        || c == '*'
        || c == '('
        || c == '/'
        || c == '-'
        || Typeset.half(bytes, at) > 0
        || startsMove(at);
  }

  private boolean followsComment(int index) {
    int at = index - 1;
    while (at > start && bytes[at] == ' ') {
      at--;
    }
    return bytes[at] == '}';
  }

  /** Whether a move stands here, after its number if it has one. */
  private boolean startsMove(int from) {
    int digits = Syntax.skipDigits(bytes, from);
    int at = digits;
    for (int length = 1; digits > from && at < limit && length > 0; at += length) {
      boolean stop = bytes[at] == '.' || bytes[at] == ')' && at == digits;
      length = stop ? 1 : Syntax.space(bytes, at) + Typeset.ellipsis(bytes, at);
    }
    return isMove(from) || at > digits && isMove(at);
  }

  private boolean isMove(int at) {
    return WrittenResult.end(bytes, at) == NONE
        && probe.parse(bytes, at, limit) != NONE
        && !probe.looksLikeDate();
  }

  /** Passes a comment or a word that is no move. */
  private int skipAside(int from) {
    if (bytes[from] == '{') {
      return Syntax.commentEnd(bytes, from, limit);
    }
    if (bytes[from] == '%' || bytes[from] == ';') {
      return Syntax.lineEnd(bytes, from, limit);
    }
    int at = from + Syntax.space(bytes, from);
    if (at == from) {
      do {
        at++;
      } while (!Syntax.isSpace(bytes[at]) && bytes[at] != '[' && bytes[at] != '{');
    }
    return at;
  }

  /** Passes over the moves, and returns where the next game starts. */
  private int body(int from) {
    for (int at = signs.next(from); at < limit; at = signs.next(at)) {
      int c = bytes[at];
      if (c == '[' && startsTag(at)) {
        return at;
      }
      if (depth == 0 && (c == '*' || c == '-' || c == ':' || c < 0) && endsGame(at, from)) {
        return tail(resultEnd);
      }
      at = passSign(at);
    }
    return limit;
  }

  private int passSign(int at) {
    switch (bytes[at]) {
      case '(' -> depth++;
      case ')' -> depth = Math.max(0, depth - 1);
      case '{' -> {
        return Syntax.commentEnd(bytes, at, limit);
      }
      case '%', ';' -> {
        return depth == 0 ? Syntax.lineEnd(bytes, at, limit) : at + 1;
      }
      default -> {}
    }
    return at + 1;
  }

  private boolean startsTag(int at) {
    boolean quoted = Syntax.isNameAndQuote(bytes, at + 1);
    if (quoted && depth == 0) {
      return true;
    }
    if (quoted || !Syntax.isLetter(bytes[at + 1])) {
      return quoted && Syntax.startsLine(bytes, at, start);
    }
    // A bare word in brackets is a tag only between games.
    return resultStart != NONE && Syntax.startsLine(bytes, at, start);
  }

  private boolean endsGame(int sign, int floor) {
    boolean star = bytes[sign] == '*';
    int first = star ? sign : WrittenResult.start(bytes, sign, floor);
    if (first == NONE || star && marksForcedMove(sign, floor)) {
      return false;
    }
    int last = star ? sign + 1 : WrittenResult.end(bytes, first);
    if (last != NONE) {
      resultStart = first;
      resultEnd = last;
    }
    return last != NONE;
  }

  /** A star ends the game, unless it is glued to a move or the moves plainly go on. */
  private boolean marksForcedMove(int star, int floor) {
    int at = Syntax.skipSpace(bytes, star + 1, limit);
    int digits = Syntax.skipDigits(bytes, at);
    if (digits > at && bytes[digits] == '.') {
      return digits - at > 2 || bytes[digits - 1] != '1' || digits - at == 2 && bytes[at] != '0';
    }
    boolean glued = star > floor && !Syntax.endsInSpace(bytes, floor, star);
    return glued && bytes[at] != '[' && at < limit
        || at == Syntax.skipBlanks(bytes, star + 1) && startsMove(at);
  }

  /** Passes what follows a result, up to the next game's first tag or move. */
  private int tail(int from) {
    boolean remark = false;
    int at = from;
    while (at < limit) {
      int c = bytes[at];
      if (Syntax.isSpace(c)) {
        remark &= !Syntax.isLineEnd(c);
        at++;
      } else if (c == '[' ? startsTag(at) : !remark && (startsMove(at) || lostItsBracket(at))) {
        return at;
      } else {
        remark |= c != '{' && Syntax.space(bytes, at) == 0;
        at = skipAside(at);
      }
    }
    return limit;
  }

  /** Finds the end of a game that was too long to hold. */
  private void skipToTag() throws IOException {
    int at = limit - MARGIN;
    while (true) {
      int stop = window.atEnd() ? limit : limit - MARGIN;
      for (at = Bytes.indexOf(bytes, at, stop, '[');
          at < stop;
          at = Bytes.indexOf(bytes, at + 1, stop, '[')) {
        if (Syntax.startsLine(bytes, at, 0) && Syntax.isNameAndQuote(bytes, at + 1)) {
          break;
        }
      }
      if (at < stop || !window.slide(stop - 1)) {
        end = at;
        return;
      }
      refresh();
      at = 1;
    }
  }
}
