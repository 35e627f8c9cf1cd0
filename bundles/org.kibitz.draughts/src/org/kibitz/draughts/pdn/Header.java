package org.kibitz.draughts.pdn;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.Bytes;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.RowWriter;

/** Where the tags of one game lie in a buffer. It is reused from game to game. */
public final class Header {
  /** The most tags of a game. */
  static final int MOST_TAGS = 1000;

  private static final int ABSENT = -1;

  // The ints kept for each tag.
  private static final int START = 0;
  private static final int NAME = 1;
  private static final int NAME_END = 2;
  private static final int VALUE = 3;
  private static final int VALUE_END = 4;
  private static final int END = 5;
  private static final int STRIDE = 6;

  private static final int LONGEST_RATING = 5;

  private final Source source;
  private final int[] byField = new int[Field.COUNT];
  private byte[] bytes = {};
  private int[] tags = new int[16 * STRIDE];
  private int used;
  private int damagedAt;
  private boolean repeats;

  Header(Source source) {
    this.source = source;
  }

  /** The number of tags. */
  public int size() {
    return used / STRIDE;
  }

  /** Whether the game has a field, and it is not blank. */
  public boolean has(Field field) {
    int tag = byField[field.ordinal()];
    return tag != ABSENT && tags[tag + VALUE] < tags[tag + VALUE_END];
  }

  /** A field's text, empty if it is absent. */
  public String text(Field field) {
    return has(field) ? value(byField[field.ordinal()]) : "";
  }

  /** The whole number with which a field begins, or -1. */
  public int number(Field field) {
    if (!has(field)) {
      return -1;
    }
    int from = valueStart(field);
    int to = Syntax.skipDigits(bytes, from);
    int number = 0;
    for (int at = from; at < to; at++) {
      number = 10 * number + bytes[at] - '0';
    }
    return to == from || to - from > LONGEST_RATING ? -1 : number;
  }

  /** Whether a field is written exactly so. An absent field is written as no bytes. */
  public boolean is(Field field, byte[] written) {
    return has(field)
        ? Arrays.equals(bytes, valueStart(field), valueEnd(field), written, 0, written.length)
        : written.length == 0;
  }

  /** A copy of a field as it is written. */
  public byte[] written(Field field) {
    return has(field) ? Arrays.copyOfRange(bytes, valueStart(field), valueEnd(field)) : new byte[0];
  }

  /** Where in the buffer a field that the game has begins. */
  public int valueStart(Field field) {
    return tags[byField[field.ordinal()] + VALUE];
  }

  /** Sets a cell to a field's text, with no string made if it has no escapes. */
  public void copy(Field field, RowWriter rows, int column) {
    if (!rows.wants(column) || !has(field)) {
      return;
    }
    if (hasEscapes(valueStart(field), valueEnd(field))) {
      rows.text(column, text(field));
    } else {
      rows.text(column, bytes, valueStart(field), valueEnd(field));
    }
  }

  /** All tags in order. A name that comes again with another value gets a number: Event_2. */
  public Map<String, String> all() {
    Map<String, String> all = new LinkedHashMap<>();
    for (int tag = 0; tag < used; tag += STRIDE) {
      String name = name(tag);
      String value = value(tag);
      if (!all.containsKey(name)) {
        all.put(name, value);
      } else if (!value.equals(all.get(name))) {
        all.put(
            all.containsKey(name + "_2") ? name + "_" + (tag / STRIDE + 1) : name + "_2", value);
      }
    }
    return all;
  }

  /** The name under which the game gives a field, or null if it does not. */
  public @Nullable String nameOf(Field field) {
    int tag = byField[field.ordinal()];
    return tag == ABSENT ? null : name(tag);
  }

  /** Where the first tag that lacks a quote or a bracket starts, or -1. */
  public int damagedAt() {
    return damagedAt;
  }

  /** Whether it has too many tags. Of those past the limit, only the last is kept. */
  boolean isOverfull() {
    return size() > MOST_TAGS;
  }

  int valueEnd(Field field) {
    return tags[byField[field.ordinal()] + VALUE_END];
  }

  int start(int index) {
    return tags[index * STRIDE + START];
  }

  int end(int index) {
    return tags[index * STRIDE + END];
  }

  /** Whether the last tag gave a field that an earlier one had given. */
  boolean lastRepeatsField() {
    return repeats;
  }

  /** Whether the last tag has the name of the first, as when a game has no moves or result. */
  boolean lastStartsAgain() {
    int last = used - STRIDE;
    // A first tag given twice in a row is a slip, except in a list of positions.
    boolean inRow = last == STRIDE && tags[last + START] - tags[END] <= "\r\n".length();
    return last > 0
        && (!inRow || byField[Field.FEN.ordinal()] == 0)
        && Arrays.equals(
            bytes, tags[NAME], tags[NAME_END], bytes, tags[last + NAME], tags[last + NAME_END]);
  }

  void clear(byte[] buffer) {
    bytes = buffer;
    used = 0;
    damagedAt = ABSENT;
    Arrays.fill(byField, ABSENT);
  }

  /** Forgets all but the first so many tags. */
  void truncate(int size) {
    damagedAt = damagedAt >= start(size) ? ABSENT : damagedAt;
    used = size * STRIDE;
    for (int field = 0; field < byField.length; field++) {
      byField[field] = byField[field] < used ? byField[field] : ABSENT;
    }
  }

  /** Adds the tag that starts at an index, with or without its bracket, and returns its end. */
  int add(int start, int limit) {
    int name = Syntax.skipBlanks(bytes, bytes[start] == '[' ? start + 1 : start);
    int quote = nextStop(name, limit);
    int typeset =
        bytes[quote] == '"' && bytes[quote - 1] == ' ' ? ABSENT : addTypeset(start, name, limit);
    if (typeset != ABSENT) {
      return typeset;
    }
    if (bytes[quote] == '"') {
      int close = nextStop(quote + 1, limit);
      if (bytes[close] == '"' && bytes[close + 1] == ']' && bytes[close - 1] != '\\') {
        return keep(start, name, quote, quote + 1, close, close + 2);
      }
      return addUnusual(start, name, quote, limit);
    }
    // No quotes, as in [Empty] or [Round 3].
    int nameEnd = firstSpace(name, quote);
    return keep(start, name, nameEnd, nameEnd, quote, bytes[quote] == ']' ? quote + 1 : quote);
  }

  /**
   * Adds a tag that opens with a word processor's space or quote; {@link #ABSENT} if it does not.
   */
  private int addTypeset(int start, int name, int limit) {
    int nameEnd = Syntax.skipName(bytes, name);
    int open = Syntax.skipBlanks(bytes, nameEnd);
    int value = open + (bytes[open] == '"' && bytes[open - 1] < 0 ? 1 : Typeset.quote(bytes, open));
    if (nameEnd == name || value == open) {
      return ABSENT;
    }
    for (int at = value; at < limit && !Syntax.isLineEnd(bytes[at]); at++) {
      int after = at + (bytes[at] == '"' ? 1 : Typeset.quote(bytes, at));
      if (after > at && bytes[after] == ']') {
        return keep(start, name, nameEnd, value, at, after + 1);
      }
      if (bytes[at] == '[' && Syntax.isNameAndQuote(bytes, at + 1)) {
        break;
      }
    }
    return ABSENT;
  }

  private int firstSpace(int from, int to) {
    int at = from;
    while (at < to && !Syntax.isSpace(bytes[at])) {
      at++;
    }
    return at;
  }

  /** A value with quotes or brackets in it, or one that has lost its own. */
  private int addUnusual(int start, int name, int quote, int limit) {
    int last = quote;
    int close = ABSENT;
    int at = nextStop(quote + 1, limit);
    for (; at < limit && !Syntax.isLineEnd(bytes[at]); at = nextStop(at + 1, limit)) {
      last = at;
      if (bytes[at] == '"' && bytes[Syntax.skipBlanks(bytes, at + 1)] == ']') {
        close = at;
        // In "C:\games\"] the backslash escapes nothing, which shows from what follows.
        if (!isEscaped(at) || opensAnotherTag(Syntax.skipBlanks(bytes, at + 1) + 1)) {
          break;
        }
      }
    }
    if (close != ABSENT) {
      return keep(start, name, quote, quote + 1, close, Syntax.skipBlanks(bytes, close + 1) + 1);
    }
    damagedAt = damagedAt == ABSENT ? start : damagedAt;
    if (last == quote && bytes[quote + 1] == ']' || last == quote + 1 && bytes[last] == ']') {
      return addWithoutOpeningQuote(start, name, quote);
    }
    return keep(start, name, quote, quote + 1, last == quote ? at : last, at);
  }

  private int addWithoutOpeningQuote(int start, int name, int quote) {
    int nameEnd = firstSpace(name, quote);
    return keep(start, name, nameEnd, nameEnd, quote, quote + 2);
  }

  private boolean opensAnotherTag(int from) {
    int at = Syntax.skipBlanks(bytes, from);
    return bytes[at] == '[' && Syntax.isNameAndQuote(bytes, at + 1);
  }

  private boolean isEscaped(int index) {
    int at = index;
    while (bytes[at - 1] == '\\') {
      at--;
    }
    return (index - at) % 2 == 1;
  }

  private int keep(int start, int name, int nameEnd, int value, int valueEnd, int end) {
    used = Math.min(used, MOST_TAGS * STRIDE);
    if (used == tags.length) {
      tags = Arrays.copyOf(tags, 2 * used);
    }
    int first = value;
    while (first < valueEnd && bytes[first] == ' ') {
      first++;
    }
    tags[used + START] = start;
    tags[used + NAME] = name;
    tags[used + NAME_END] = trimmed(name, nameEnd);
    tags[used + VALUE] = first;
    tags[used + VALUE_END] = trimmed(first, valueEnd);
    tags[used + END] = end;
    Field field = size() == MOST_TAGS ? null : Field.named(bytes, name, tags[used + NAME_END]);
    repeats = field != null && byField[field.ordinal()] != ABSENT;
    if (field != null && !repeats) {
      byField[field.ordinal()] = used;
    }
    used += STRIDE;
    return end;
  }

  private int trimmed(int from, int to) {
    int end = to;
    while (end > from && Syntax.isSpace(bytes[end - 1])) {
      end--;
    }
    return end;
  }

  /** The next quote, closing bracket or line end, or the limit. */
  private int nextStop(int from, int limit) {
    for (int at = from; at < limit; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long found =
          Bytes.matches(word, '"')
              | Bytes.matches(word, ']')
              | Bytes.matches(word, '\n')
              | Bytes.matches(word, '\r');
      if (found != 0) {
        return Math.min(limit, at + (Long.numberOfTrailingZeros(found) >>> 3));
      }
    }
    return limit;
  }

  private boolean hasEscapes(int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long found = Bytes.matches(word, '\\') | Bytes.matches(word, '&');
      if (found != 0 && at + (Long.numberOfTrailingZeros(found) >>> 3) < to) {
        return true;
      }
    }
    return false;
  }

  private String name(int tag) {
    return source.decode(bytes, tags[tag + NAME], tags[tag + NAME_END]);
  }

  private String value(int tag) {
    String text = source.decode(bytes, tags[tag + VALUE], tags[tag + VALUE_END]);
    return hasEscapes(tags[tag + VALUE], tags[tag + VALUE_END]) ? Escapes.resolve(text) : text;
  }
}
