package org.kibitz.bridge.lin;

import java.io.InputStream;
import java.util.Arrays;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.read.Lexer;
import org.kibitz.bridge.read.Lines;

/** Finds the boards of a LIN stream, and the {@code key|value|} pairs of each. */
final class LinLexer extends Lexer {
  private static final int KEY = 0;
  private static final int VALUE = 1;
  private static final int VALUE_END = 2;
  private static final int LINE = 3;
  private static final int FIELDS = 4;

  private int[] fields = new int[128 * FIELDS];
  private int pairs;
  private boolean hasDeal;
  private boolean hasRoom;
  private boolean hasAction;

  /** The keys among names, heading and vulnerability that this board has, a bit each. */
  private int headings;

  /** The pair with which the next board starts unless this one goes on after all, or 0. */
  private int nextBoard;

  private int nextBoardStart;
  private int nextBoardLine;

  LinLexer(InputStream in, long offset, int line) {
    super(in, offset, line);
  }

  @Override
  protected void clear() {
    pairs = 0;
    hasDeal = false;
    hasRoom = false;
    hasAction = false;
    headings = 0;
    nextBoard = 0;
  }

  @Override
  protected boolean resumesAt(int index) {
    int key = key(index, index + 2);
    return bytes[index + 2] == '|' && (key == Keys.ROOM || key == Keys.DEAL);
  }

  @Override
  protected int longestTag() {
    int longest = 0;
    for (int pair = 0; pair < pairs; pair++) {
      longest = Math.max(longest, length(pair));
    }
    return longest;
  }

  @Override
  protected int words() {
    int words = 0;
    for (int pair = 0; pair < pairs; pair++) {
      words +=
          switch (key(pair)) {
            // These may be run together, so each letter counts.
            case Keys.CALL, Keys.CARD -> 1 + length(pair);
            case Keys.COMMENT, Keys.MORE_COMMENT -> WORDS_A_COMMENT;
            default -> 1;
          };
    }
    return words;
  }

  @Override
  protected int cut(int from) {
    int at = from;
    while (at < limit) {
      int pairLine = line;
      int bar = nextBar(at);
      int key = key(at, bar);
      // A field that is no key is passed over, so that a stray bar cannot upset the pairing.
      if (key != 0 && bar < limit) {
        if (endsBoard(key, at, pairLine)) {
          pairs = nextBoard;
          line = nextBoardLine;
          return nextBoardStart;
        }
        int valueLine = line;
        int valueEnd = nextBar(bar + 1);
        add(key, bar + 1, valueEnd, valueLine);
        bar = valueEnd;
      }
      at = bar + 1;
    }
    return limit;
  }

  private int nextBar(int from) {
    int at = from;
    for (; at < limit && bytes[at] != '|'; at++) {
      line += Lines.endsLine(bytes, at) ? 1 : 0;
    }
    return at;
  }

  /** The two letters that end a field, if they are a word of their own; else 0. */
  private int key(int from, int to) {
    int end = to;
    while (end > from
        && (bytes[end - 1] >= 0 && bytes[end - 1] <= ' ' || Lines.isNoBreakSpace(bytes, end - 1))) {
      end--;
    }
    if (end - from < 2 || end - from > 2 && bytes[end - 3] > ' ' && bytes[end - 3] != '=') {
      return 0;
    }
    return isLetter(bytes[end - 2]) && isLetter(bytes[end - 1])
        ? (bytes[end - 2] | ' ') << 8 | bytes[end - 1] | ' '
        : 0;
  }

  private static boolean isLetter(byte letter) {
    return (letter | ' ') >= 'a' && (letter | ' ') <= 'z';
  }

  /** Follows the keys, and tells when one proves that another board has begun. */
  private boolean endsBoard(int key, int start, int startLine) {
    boolean ends = key == Keys.ROOM && (hasRoom || isBoard()) || key == Keys.DEAL && hasDeal;
    if (nextBoard == 0 && (ends || isBoard() && opensBoard(key))) {
      nextBoard = pairs;
      nextBoardStart = start;
      nextBoardLine = startLine;
    }
    if (ends) {
      return true;
    }
    if (key == Keys.CALL || key == Keys.CARD || key == Keys.CLAIM) {
      hasAction = true;
      nextBoard = 0;
    }
    hasDeal |= key == Keys.DEAL;
    hasRoom |= key == Keys.ROOM;
    headings |= heading(key);
    return false;
  }

  private boolean opensBoard(int key) {
    int heading = heading(key);
    return key == Keys.MATCH
        || key == Keys.RESULTS
        || heading != 0 && (hasAction || (headings & heading) != 0);
  }

  private static int heading(int key) {
    return key == Keys.PLAYERS ? 1 : key == Keys.HEADING ? 2 : key == Keys.VULNERABLE ? 4 : 0;
  }

  private void add(int key, int from, int to, int valueLine) {
    // Beyond the limit the board is only followed to its end, so one place serves for all.
    pairs = Math.min(pairs, MAX_WORDS);
    int base = pairs++ * FIELDS;
    if (base == fields.length) {
      fields = Arrays.copyOf(fields, 2 * base);
    }
    fields[base + KEY] = key;
    fields[base + VALUE] = from;
    fields[base + VALUE_END] = to;
    fields[base + LINE] = valueLine;
  }

  /** Whether the stretch has a deal, calls or cards. */
  boolean isBoard() {
    return hasDeal || hasAction;
  }

  int pairs() {
    return pairs;
  }

  int key(int pair) {
    return fields[pair * FIELDS + KEY];
  }

  int line(int pair) {
    return fields[pair * FIELDS + LINE];
  }

  private int length(int pair) {
    return fields[pair * FIELDS + VALUE_END] - fields[pair * FIELDS + VALUE];
  }

  /** The index of the card that a pair's value names, or a negative number. */
  int card(int pair) {
    int from = fields[pair * FIELDS + VALUE];
    return length(pair) == 2 ? Letters.card(bytes[from], bytes[from + 1]) : -1;
  }

  /** A pair's value, in which line breaks mean nothing. */
  String value(int pair, Decoder decoder) {
    String text =
        decoder.decode(bytes, fields[pair * FIELDS + VALUE], fields[pair * FIELDS + VALUE_END]);
    return text.replace("\r\n", " ")
        .replace('\n', ' ')
        .replace('\r', ' ')
        .replace('\u00A0', ' ')
        .trim();
  }
}
