package org.kibitz.bridge.pbn;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Lexer;
import org.kibitz.bridge.read.Lines;
import org.kibitz.notation.io.Bytes;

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

  private final GameEnd gameEnd = new GameEnd();
  private final TagOpenings openings = new TagOpenings();
  private final List<Fault> faults = new ArrayList<>();

  private TagNames names;
  private int[] fields = new int[32 * FIELDS];
  private int tags;

  /** Whether the text up to the blank line that may end the game was starved. */
  private boolean starvedAtGap;

  /** A lexer of a stream from its start. */
  public PbnLexer(InputStream in) {
    this(in, 0, 1, TagNames.STANDARD);
  }

  PbnLexer(InputStream in, long offset, int line, TagNames names) {
    super(in, offset, line);
    this.names = names;
  }

  /** Whether anything in a text would be read as a tag. */
  static boolean holdsTag(String text) {
    var lexer = new PbnLexer(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    try {
      return lexer.next() && lexer.tags() > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected void clear() {
    tags = 0;
    gameEnd.clear();
    faults.clear();
  }

  @Override
  protected boolean resumesAt(int index) {
    if (bytes[index] != '[' || !Lines.isBreak(bytes[index - 1])) {
      return false;
    }
    int lineStart = index - 1;
    while (lineStart > 0 && !Lines.endsLine(bytes, lineStart - 1)) {
      lineStart--;
    }
    return Lines.isBlank(bytes, lineStart);
  }

  @Override
  protected int longestTag() {
    int longest = 0;
    for (int tag = 0; tag < tags; tag++) {
      longest = Math.max(longest, tagEnd(tag) - tagStart(tag));
    }
    return longest;
  }

  @Override
  protected int words() {
    var section = new Section(this, Decoder.UTF_8);
    int count = tags == 0 ? 0 : tags + line - firstLine();
    for (int tag = -1; tag < tags && tags > 0; tag++) {
      section.open(tag, false);
      count += section.countWords();
    }
    return count;
  }

  @Override
  protected int cut(int from) {
    byte[] text = bytes;
    int at = Lines.afterDirective(text, from);
    while (at < limit && !gameEnd.isReached()) {
      at = text[at] == '[' ? at : nextMark(at);
      if (gameEnd.isOutOfReach(at)) {
        break;
      }
      at =
          switch (text[at]) {
            case '[' -> tag(at);
            case '\n', '\r' -> nextLine(at);
            case '{' -> comment(at);
            case ';' -> Lines.end(text, at);
            case '"' -> Lines.afterString(text, at);
            default -> at + 1;
          };
    }
    return endGame(at);
  }

  private int nextLine(int lineEnd) {
    int at = Lines.afterBreak(bytes, lineEnd);
    line++;
    if (tags == 0 || !Lines.isBlank(bytes, at)) {
      int after = Lines.afterDirective(bytes, at);
      if (after > at) {
        gameEnd.directive();
      }
      return after;
    }
    blankLine(at);
    int next = Lines.afterBreak(bytes, Lines.end(bytes, at));
    if (bytes[next] != '['
        && bytes[next] != '%'
        && gameEnd.tags() == tags
        && Rows.startsRow(name(tags - 1), bytes, next)) {
      gameEnd.row();
    }
    return at;
  }

  private void blankLine(int at) {
    gameEnd.blankLine(at, line, tags);
    starvedAtGap = gameEnd.gap() == at ? starved : starvedAtGap;
  }

  /** Goes back from an index in the next game, or at the limit, to where this one ends. */
  private int endGame(int reached) {
    if (gameEnd.isOutOfReach(reached)) {
      starved = starvedAtGap;
    } else if (reached >= limit) {
      starved = true;
      if (!gameEnd.isReached()) {
        blankLine(limit);
      }
    }
    boolean runsOn = gameEnd.gap() < 0;
    tags = gameEnd.tags();
    line = runsOn ? line(tags) : gameEnd.gapLine();
    int end = runsOn ? tagStart(tags) : gameEnd.gap();
    if (!faults.isEmpty() && end < limit) {
      faults.removeIf(fault -> fault.line() >= line);
    }
    if (gameEnd.strayLine() > 0) {
      report(gameEnd.strayLine(), "a blank line inside the game is passed over");
    }
    return end;
  }

  /**
   * Passes plain text, counting its lines. Stops at a bracket, brace, quote or semicolon, at a lone
   * CR, and at a line feed that a blank line or a directive may follow.
   */
  private int nextMark(int from) {
    for (int at = from; ; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long after = Bytes.word(bytes, at + 1);
      long feeds = Bytes.matches(word, '\n');
      long marks =
          Words.openers(word)
              | Bytes.matches(word, '"')
              | feeds & Words.outside(after, '%' + 1)
              | Bytes.matches(word, '\r') & ~Bytes.matches(after, '\n');
      line += Long.bitCount(feeds & ~marks & Words.through(marks));
      if (marks != 0) {
        return at + Words.first(marks);
      }
    }
  }

  private int comment(int open) {
    BraceComment comment = BraceComment.at(bytes, open, limit);
    if (!comment.fault().isEmpty()) {
      report(line, comment.fault());
    }
    line += comment.lines();
    starved |= comment.starved();
    return comment.end();
  }

  private void report(int faultLine, String message) {
    if (faults.size() < Faults.MAX_FAULTS) {
      faults.add(new Fault(faultLine, Fault.Kind.ODD, message));
    }
  }

  /** Takes in the tag at a bracket and returns its end, or passes the bracket if it starts none. */
  private int tag(int open) {
    long head = Bytes.word(bytes, open + 1);
    long tail = Bytes.word(bytes, open + 1 + Long.BYTES);
    long headQuotes = Bytes.matches(head, '"');
    long tailQuotes = Bytes.matches(tail, '"');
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
    int at = TagNames.end(bytes, name);
    String spelling = Decoder.UTF_8.decode(bytes, name, at);
    int id = names.find(spelling);
    int value = afterSpace(at);
    boolean quoted = bytes[value] == '"';
    int curly = Strings.curlyQuote(bytes, value);
    boolean standard = id >= 0 && id <= TagNames.VISIT_TEAM && names.name(id).equals(spelling);
    boolean bare = standard && value > at && line == tagLine;
    if (at == name || !quoted && !bare && curly == 0) {
      line = tagLine;
      return open + 1;
    }
    int base = add(id >= 0 ? id : learn(spelling), open, tagLine);
    return fields[base + END] =
        quoted ? quotedValue(base, value + 1) : looseValue(base, value + curly, curly > 0);
  }

  private int learn(String name) {
    if (names.size() == TagNames.MAX_NAMES) {
      return TagNames.OTHER;
    }
    names = names.with(name);
    return names.size() - 1;
  }

  private int add(int id, int open, int tagLine) {
    // Beyond the limit the game is only followed to its end, so one place serves for all.
    tags = Math.min(tags, MAX_WORDS + 1);
    int base = tags * FIELDS;
    if (base == fields.length) {
      fields = Arrays.copyOf(fields, 2 * base);
    }
    fields[base + ID] = id;
    fields[base + START] = open;
    fields[base + LINE] = tagLine;
    gameEnd.tag(id, tags++);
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
      long word = Bytes.word(bytes, at);
      long marks = Bytes.matches(word, '"') | Bytes.matches(word, '\\') | Words.outside(word, ' ');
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

  /** A value without quotes, or in curly ones, ends at the bracket. */
  private int looseValue(int base, int from, boolean curly) {
    fields[base + VALUE] = from;
    int at = from;
    for (; !Lines.isBreak(bytes[at]) && (curly || bytes[at] != ']'); at++) {
      int quote = bytes[at] == '"' ? 1 : Strings.curlyQuote(bytes, at);
      int close = curly && quote > 0 ? Lines.afterSpaces(bytes, at + quote) : at;
      if (close > at && bytes[close] == ']') {
        fields[base + VALUE_END] = at;
        return close + 1;
      }
    }
    if (curly) {
      return unclosedValue(base, -1, at);
    }
    fields[base + VALUE_END] = at;
    return bytes[at] == ']' ? at + 1 : at;
  }

  private int afterSpace(int from) {
    int at = from;
    while (at < limit && (bytes[at] >= 0 && bytes[at] <= ' ' || Lines.isNoBreakSpace(bytes, at))) {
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
    int from = tagStart(tag) + 1;
    while (TagNames.end(bytes, from) == from) {
      from++;
    }
    return Decoder.UTF_8.decode(bytes, from, TagNames.end(bytes, from));
  }

  /** A tag's value as written, with its escapes undone but nothing inherited. */
  public String value(int tag, Decoder decoder) {
    return Tag.unescape(decoder.decode(bytes, valueStart(tag), valueEnd(tag)));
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

  /** The game's first tag with the name of this number, or -1. */
  int find(int id) {
    for (int tag = 0; tag < tags; tag++) {
      if (id(tag) == id) {
        return tag;
      }
    }
    return -1;
  }

  /** The game's first tag of a name that Kibitz acts on, or -1. */
  public int find(String name) {
    return find(TagNames.STANDARD.find(name));
  }

  TagNames names() {
    return names;
  }

  List<Fault> faults() {
    return faults;
  }
}
