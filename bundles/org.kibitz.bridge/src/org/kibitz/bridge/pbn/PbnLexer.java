package org.kibitz.bridge.pbn;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Lexer;

/**
 * Finds the games of a PBN stream and the tags of each, without interpreting them.
 *
 * <p>A stretch holds what precedes a game (blank lines, {@code %} lines, comments) and the game up
 * to the end of its last line. Whatever follows the last game is a stretch without tags. Tags are
 * numbered from 0 in the order written, repeats included.
 */
public final class PbnLexer extends Lexer {
  private static final int ID = 0;
  private static final int START = 1;
  private static final int VALUE = 2;
  private static final int VALUE_END = 3;
  private static final int END = 4;
  private static final int LINE = 5;
  private static final int FIELDS = 6;

  /** The tags of which a game that runs into the next has surely had its own. */
  private static final int BODY =
      1 << TagNames.DEAL | 1 << TagNames.AUCTION | 1 << TagNames.PLAY | 1 << TagNames.RESULT;

  /** How far a comment may run on after it seems to have reached the next game. */
  private static final int MAX_QUOTED_GAME_BYTES = 1 << 20;

  private final TagOpenings openings = new TagOpenings();
  private final List<Fault> faults = new ArrayList<>();
  private ByteBuffer words = ByteBuffer.wrap(bytes);
  private TagNames names;
  private int[] fields = new int[32 * FIELDS];
  private int tags;

  /** The standard tags seen in this game, a bit each. */
  private int seen;

  /** The tag with which the next game starts if this one turns out to run into it, or 0. */
  private int firstRepeat;

  private boolean runsOn;

  /** A lexer of a stream from its start. */
  public PbnLexer(InputStream in) {
    this(in, 0, 1, TagNames.STANDARD);
  }

  PbnLexer(InputStream in, long offset, int line, TagNames names) {
    super(in, offset, line);
    this.names = names;
  }

  @Override
  protected void clear() {
    tags = 0;
    seen = 0;
    firstRepeat = 0;
    runsOn = false;
    faults.clear();
  }

  @Override
  protected boolean resumesAt(int index) {
    int before = index > 2 && bytes[index - 2] == '\r' ? index - 3 : index - 2;
    return bytes[index] == '[' && before >= 0 && bytes[index - 1] == '\n' && bytes[before] == '\n';
  }

  @Override
  protected int cut(int from) {
    byte[] text = bytes;
    if (words.array() != text) {
      words = ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN);
    }
    int at = Lines.afterDirective(text, from);
    while (at < limit) {
      at = text[at] == '[' ? at : nextMark(at);
      byte mark = text[at];
      if (mark == '[') {
        at = tag(at);
        if (runsOn) {
          return splitAtRepeat(at);
        }
      } else if (Lines.isBreak(mark)) {
        at = Lines.afterBreak(text, at);
        line++;
        if (tags > 0 && Lines.isBlank(text, at)) {
          starved |= Lines.end(text, at) >= limit;
          return at;
        }
        at = Lines.afterDirective(text, at);
      } else {
        at = afterOther(at);
      }
    }
    return at;
  }

  /**
   * Passes plain text, counting its lines. Stops at a bracket, brace, quote or semicolon, at a lone
   * CR, and at a line feed that a blank line or a directive may follow.
   */
  private int nextMark(int from) {
    for (int at = from; ; at += Long.BYTES) {
      long word = words.getLong(at);
      long after = words.getLong(at + 1);
      long feeds = Words.equal(word, '\n');
      long marks =
          Words.openers(word)
              | Words.equal(word, '"')
              | feeds & Words.outside(after, '%' + 1)
              | Words.equal(word, '\r') & ~Words.equal(after, '\n');
      line += Long.bitCount(feeds & ~marks & Words.through(marks));
      if (marks != 0) {
        return at + Words.first(marks);
      }
    }
  }

  private int afterOther(int at) {
    return switch (bytes[at]) {
      case '{' -> comment(at);
      case ';' -> Lines.end(bytes, at);
      case '"' -> Lines.afterString(bytes, at);
      default -> at + 1;
    };
  }

  private int splitAtRepeat(int reached) {
    starved |= reached >= limit;
    tags = firstRepeat;
    line = fields[tags * FIELDS + LINE];
    seen = 0;
    for (int tag = 0; tag < tags; tag++) {
      seen |= bit(id(tag));
    }
    faults.removeIf(fault -> fault.line() >= line);
    return fields[tags * FIELDS + START];
  }

  /**
   * Passes a comment. One that is not closed before the next opens, or at all, ends with its game
   * rather than swallow the games after it.
   */
  private int comment(int open) {
    int openLine = line;
    int gameEnd = 0;
    int gameEndLine = 0;
    boolean holdsTag = false;
    boolean reopened = false;
    int at = open + 1;
    while (at < limit && bytes[at] != '}' && mayGoOn(at, gameEnd)) {
      reopened |= bytes[at] == '{';
      if (Lines.isBreak(bytes[at])) {
        int next = Lines.afterBreak(bytes, at);
        holdsTag |= looksLikeTag(next);
        if (gameEnd == 0 && gameFollows(next)) {
          gameEnd = at;
          gameEndLine = line;
        }
        line++;
        at = next;
      } else {
        at++;
      }
    }
    starved |= at >= limit;
    if (at < limit && bytes[at] == '}') {
      if (reopened && holdsTag) {
        report(
            openLine, "this comment is not closed before the next, so the tags between are lost");
      }
      return at + 1;
    }
    report(openLine, "this comment is never closed");
    line = gameEnd > 0 ? gameEndLine : line;
    return gameEnd > 0 ? gameEnd : at;
  }

  private boolean mayGoOn(int at, int gameEnd) {
    return gameEnd == 0 || bytes[at] != '{' && at - gameEnd < MAX_QUOTED_GAME_BYTES;
  }

  /** Whether the line at an index is blank and a tag or directive starts the one after. */
  private boolean gameFollows(int at) {
    if (at >= limit || !Lines.isBlank(bytes, at)) {
      return false;
    }
    int next = Lines.afterBreak(bytes, Lines.end(bytes, at));
    return looksLikeTag(next) || bytes[next] == '%';
  }

  private boolean looksLikeTag(int at) {
    if (bytes[at] != '[') {
      return false;
    }
    int after = afterName(at + 1);
    return bytes[after] == ' ' && bytes[after + 1] == '"';
  }

  private void report(int faultLine, String message) {
    if (faults.size() < Faults.MAX_FAULTS) {
      faults.add(new Fault(faultLine, Fault.Kind.ODD, message));
    }
  }

  /** Takes in the tag at a bracket and returns its end, or passes the bracket if it starts none. */
  private int tag(int open) {
    long head = words.getLong(open + 1);
    long tail = words.getLong(open + 1 + Long.BYTES);
    long headQuotes = Words.equal(head, '"');
    long tailQuotes = Words.equal(tail, '"');
    int inHead = Words.first(headQuotes);
    long beyondHead = -(inHead / Long.BYTES);
    int value = open + 2 + inHead + (Words.first(tailQuotes) & (int) beyondHead);
    head &= Words.through(headQuotes);
    tail &= Words.through(tailQuotes) & beyondHead;
    int id = openings.find(head, tail);
    if (id < 0) {
      int before = tags;
      int end = unfamiliarTag(open);
      if (tags > before
          && valueStart(before) == value
          && bytes[value - 1] == '"'
          && (headQuotes | tailQuotes) != 0
          && line == line(before)) {
        openings.put(head, tail, id(before));
      }
      return end;
    }
    int base = add(id, open, line);
    int end = quotedValue(base, value);
    fields[base + END] = end;
    // Most often the next tag is on the next line.
    int next = end + (bytes[end] == '\r' ? 1 : 0);
    if (bytes[next] == '\n' && bytes[next + 1] == '[') {
      line++;
      return next + 1;
    }
    return end;
  }

  private int unfamiliarTag(int open) {
    int tagLine = line;
    int name = afterSpace(open + 1);
    int at = afterName(name);
    String spelling = Decoder.UTF_8.decode(bytes, name, at);
    int id = names.find(spelling);
    int value = afterSpace(at);
    boolean quoted = bytes[value] == '"';
    boolean bare = id >= 0 && id <= TagNames.VISIT_TEAM && value > at && line == tagLine;
    if (at == name || !quoted && !bare) {
      line = tagLine;
      return open + 1;
    }
    int base = add(id >= 0 ? id : learn(spelling), open, tagLine);
    return fields[base + END] = quoted ? quotedValue(base, value + 1) : bareValue(base, value);
  }

  private int afterName(int from) {
    int at = from;
    while (bytes[at] == '_' || bytes[at] > 0 && Character.isLetterOrDigit((char) bytes[at])) {
      at++;
    }
    return at;
  }

  private int learn(String name) {
    if (names.size() == TagNames.MAX_NAMES) {
      return TagNames.OTHER;
    }
    names = names.with(name);
    return names.size() - 1;
  }

  private static int bit(int id) {
    return id < TagNames.NOTE ? 1 << id : 0;
  }

  private int add(int id, int open, int tagLine) {
    int base = tags * FIELDS;
    if (base == fields.length) {
      fields = Arrays.copyOf(fields, 2 * base);
    }
    fields[base + ID] = id;
    fields[base + START] = open;
    fields[base + LINE] = tagLine;
    int bit = bit(id);
    if ((seen & bit) != 0) {
      firstRepeat = firstRepeat == 0 ? tags : firstRepeat;
      runsOn = id == TagNames.DEAL || id == TagNames.AUCTION && firstRepeat < tags;
    } else if ((bit & BODY) != 0) {
      firstRepeat = 0;
    }
    seen |= bit;
    tags++;
    return base;
  }

  /** The value ends at the quote before the bracket, since writers forget to escape the others. */
  private int quotedValue(int base, int from) {
    byte[] text = bytes;
    fields[base + VALUE] = from;
    int lastQuote = -1;
    int at = from;
    while (true) {
      at = nextInValue(at);
      if (text[at] == '"') {
        int quoteLine = line;
        int close = text[at + 1] == ']' ? at + 1 : afterSpace(at + 1);
        if (text[close] == ']') {
          fields[base + VALUE_END] = at;
          return close + 1;
        }
        line = quoteLine;
        lastQuote = at++;
      } else if (text[at] == '\\') {
        lastQuote = text[at + 1] == '"' ? at + 1 : lastQuote;
        at += text[at + 1] == '"' || text[at + 1] == '\\' ? 2 : 1;
      } else if (Lines.isBreak(text[at])) {
        return unclosedValue(base, lastQuote, at);
      } else {
        at++;
      }
    }
  }

  /** The next quote, backslash, control character or byte that is not ASCII. */
  private int nextInValue(int from) {
    for (int at = from; ; at += Long.BYTES) {
      long word = words.getLong(at);
      long marks = Words.equal(word, '"') | Words.equal(word, '\\') | Words.outside(word, ' ');
      if (marks != 0) {
        return at + Words.first(marks);
      }
    }
  }

  private int unclosedValue(int base, int lastQuote, int lineEnd) {
    int end = lineEnd;
    while (end > fields[base + VALUE] && bytes[end - 1] == ' ') {
      end--;
    }
    fields[base + VALUE_END] = lastQuote >= 0 ? lastQuote : bytes[end - 1] == ']' ? end - 1 : end;
    // A Windows folder's last backslash escapes nothing.
    if (lastQuote < 0 || bytes[lastQuote + 1] != ']') {
      report(line, "this tag is not closed");
    }
    return lineEnd;
  }

  private int bareValue(int base, int from) {
    int at = from;
    while (bytes[at] != ']' && !Lines.isBreak(bytes[at])) {
      at++;
    }
    fields[base + VALUE] = from;
    fields[base + VALUE_END] = at;
    return bytes[at] == ']' ? at + 1 : at;
  }

  private int afterSpace(int from) {
    int at = from;
    while (at < limit && bytes[at] >= 0 && bytes[at] <= ' ') {
      line += Lines.endsLine(bytes, at++) ? 1 : 0;
    }
    starved |= at >= limit;
    return at;
  }

  /** How many tags the stretch has; with none it is no game. */
  public int tags() {
    return tags;
  }

  /** A tag's name. */
  public String name(int tag) {
    if (id(tag) != TagNames.OTHER) {
      return names.name(id(tag));
    }
    return Decoder.UTF_8.decode(bytes, tagStart(tag) + 1, valueStart(tag) - 1).trim();
  }

  /** A tag's value as written, with its escapes undone but nothing inherited. */
  public String value(int tag, Decoder decoder) {
    return Strings.unescape(decoder.decode(bytes, valueStart(tag), valueEnd(tag)));
  }

  /** The index of a tag's opening bracket. */
  public int tagStart(int tag) {
    return fields[tag * FIELDS + START];
  }

  /** The index after a tag's opening quote. */
  public int valueStart(int tag) {
    return fields[tag * FIELDS + VALUE];
  }

  /** The index of a tag's closing quote. */
  public int valueEnd(int tag) {
    return fields[tag * FIELDS + VALUE_END];
  }

  /** The index after a tag's closing bracket, where its section and comments start. */
  public int tagEnd(int tag) {
    return fields[tag * FIELDS + END];
  }

  /** Where a tag's section and comments end: at the next tag, or with the game. */
  public int sectionEnd(int tag) {
    return tag + 1 < tags ? tagStart(tag + 1) : end();
  }

  /** The line on which a tag starts. */
  public int line(int tag) {
    return fields[tag * FIELDS + LINE];
  }

  int id(int tag) {
    return fields[tag * FIELDS + ID];
  }

  /** Whether the game has a tag of a number below {@link TagNames#NOTE}. */
  boolean has(int id) {
    return (seen >> id & 1) != 0;
  }

  TagNames names() {
    return names;
  }

  List<Fault> faults() {
    return faults;
  }
}
