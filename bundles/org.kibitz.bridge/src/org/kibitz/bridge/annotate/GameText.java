package org.kibitz.bridge.annotate;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.pbn.PbnLexer;

/**
 * The bytes of one game, and changes to its tags that leave all other bytes alone. Bytes are held
 * as Latin-1 characters, which stand for any byte and give it back.
 */
final class GameText {
  private final String text;
  private final List<String> names = new ArrayList<>();
  private final List<Extent> extents = new ArrayList<>();
  private final List<Splice> splices = new ArrayList<>();

  /** Whether the next game starts on this one's last line. */
  private final boolean runsOn;

  private record Extent(int start, int value, int valueEnd, int end, int sectionEnd) {}

  private record Splice(int from, int to, String replacement) {}

  /**
   * A line under a tag. A comment in braces may make it span several.
   *
   * @param from the start of the line break before it; for the first, the end of the tag
   * @param data what is not comment
   * @param unclosed where a comment opens that is never closed, or -1
   */
  private record Line(int from, int to, String data, boolean commented, int unclosed) {}

  /** Copies the lexer's current stretch. */
  GameText(PbnLexer lexer) {
    int base = lexer.start();
    text = new String(lexer.bytes(), base, lexer.end() - base, StandardCharsets.ISO_8859_1);
    runsOn = lexer.bytes()[lexer.end()] == '[';
    for (int tag = 0; tag < lexer.tags(); tag++) {
      names.add(lexer.name(tag));
      extents.add(
          new Extent(
              lexer.tagStart(tag) - base,
              lexer.valueStart(tag) - base,
              lexer.valueEnd(tag) - base,
              lexer.tagEnd(tag) - base,
              lexer.sectionEnd(tag) - base));
    }
  }

  boolean has(String name) {
    return names.contains(name);
  }

  /** Whether all under the tags of this name is comments, and rows made of certain characters. */
  boolean holdsOnlyRows(String name, String characters) {
    for (Extent tag : tags(name)) {
      for (Line line : lines(tag)) {
        boolean alone = !line.commented() && line.from() < line.to() && isBreak(line.from());
        for (char letter : line.data().toCharArray()) {
          if (letter > ' ' && (!alone || characters.indexOf(letter) < 0)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Rewrites the value of each tag of this name, or adds the tag where it belongs. */
  void put(String name, String value) {
    put(name, value, List.of());
  }

  /** The same for a tag with rows, which replace any that it has; see {@link #holdsOnlyRows}. */
  void put(String name, String value, List<String> rows) {
    if (!has(name)) {
      List<String> lines = new ArrayList<>(rows);
      lines.add(0, "[" + name + " \"" + value + "\"]");
      insert(lineEndBefore(TagOrder.place(name, names)), lines);
    }
    for (Extent tag : tags(name)) {
      // A value that is never closed ends where lines may go in, and must come before them.
      splices.add(0, new Splice(tag.value(), tag.valueEnd(), value));
      if (!rows.isEmpty()) {
        List<Line> lines = lines(tag);
        insert(lines.get(0).unclosed() >= 0 ? tag.end() : lines.get(0).to(), rows);
        for (Line line : lines) {
          if (!line.data().isEmpty()) {
            splices.add(new Splice(line.from(), beforeEndOfFileMark(line.to()), ""));
          }
        }
      }
    }
  }

  /** Goes back over the Ctrl-Z or zeros with which old programs end a file. */
  private int beforeEndOfFileMark(int index) {
    int at = index;
    while (text.charAt(at - 1) == '\0' || text.charAt(at - 1) == '\u001A') {
      at--;
    }
    return at;
  }

  /** Takes out the tags of this name, each with its line if nothing else is on it. */
  void remove(String name) {
    for (Extent tag : tags(name)) {
      int lineEnd = previousLineEnd(tag.start());
      int next = afterSpaces(tag.end());
      boolean alone = lineEnd >= 0 && (next == text.length() || isBreak(next));
      splices.add(alone ? new Splice(lineEnd, next, "") : new Splice(tag.start(), tag.end(), ""));
    }
  }

  /**
   * The game with its changes. Additions at one place come in the order in which they were made.
   */
  byte[] bytes() {
    splices.sort((one, other) -> one.from() + one.to() - other.from() - other.to());
    var result = new StringBuilder();
    int done = 0;
    for (Splice splice : splices) {
      result.append(text, done, splice.from()).append(splice.replacement());
      done = splice.to();
    }
    return result
        .append(text, done, text.length())
        .toString()
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  private List<Extent> tags(String name) {
    List<Extent> found = new ArrayList<>();
    for (int tag = 0; tag < names.size(); tag++) {
      if (names.get(tag).equals(name)) {
        found.add(extents.get(tag));
      }
    }
    return found;
  }

  /** Adding at the end of a line, not the start of the next, keeps a missing final line break. */
  private void insert(int lineEnd, List<String> lines) {
    String lineBreak = lineBreak(lineEnd);
    boolean midLine = lineEnd < text.length() ? "[{".indexOf(text.charAt(lineEnd)) >= 0 : runsOn;
    String added = lineBreak + String.join(lineBreak, lines) + (midLine ? lineBreak : "");
    int last = splices.size() - 1;
    if (midLine && last >= 0 && splices.get(last).from() == lineEnd) {
      // A second break would make a blank line, which ends the game.
      added = added.substring(lineBreak.length());
    }
    splices.add(new Splice(lineEnd, lineEnd, added));
  }

  /** The line break at an index, else the last before it, else a line feed. */
  private String lineBreak(int index) {
    int at = Math.min(index, text.length() - 1);
    while (at >= 0 && !isBreak(at)) {
      at--;
    }
    if (at < 0) {
      return "\n";
    }
    int start = at == index ? at : breakStart(at + 1);
    return text.substring(start, breakEnd(start));
  }

  /** Where lines can go in before a tag: if it shares a line, before the next that does not. */
  private int lineEndBefore(int place) {
    for (Extent tag : extents.subList(place, extents.size())) {
      if (previousLineEnd(tag.start()) >= 0) {
        return previousLineEnd(tag.start());
      }
    }
    Extent last = extents.get(extents.size() - 1);
    List<Line> lines = lines(last);
    Line lastLine = lines.get(lines.size() - 1);
    if (lastLine.unclosed() >= 0 && !lastLine.data().isEmpty()) {
      return lastLine.unclosed();
    }
    if (lastLine.unclosed() >= 0) {
      return lines.size() > 1 ? lastLine.from() : last.end();
    }
    int end = text.length();
    // Blanks include the Ctrl-Z or zeros with which old programs end a file.
    while (end > last.end() && text.charAt(end - 1) <= ' ') {
      end--;
    }
    return afterSpaces(end);
  }

  /** The end of the line before, if only spaces come between it and an index; else -1. */
  private int previousLineEnd(int index) {
    int at = index;
    while (at > 0 && isSpace(at - 1)) {
      at--;
    }
    return at > 0 && isBreak(at - 1) ? breakStart(at) : -1;
  }

  private int afterSpaces(int index) {
    int at = index;
    while (at < text.length() && isSpace(at)) {
      at++;
    }
    return at;
  }

  private int breakStart(int end) {
    if (text.startsWith("\r\n", end - 2)) {
      return text.startsWith("\r\r\n", end - 3) ? end - 3 : end - 2;
    }
    return end - 1;
  }

  private int breakEnd(int start) {
    return start + (text.startsWith("\r\r\n", start) ? 3 : text.startsWith("\r\n", start) ? 2 : 1);
  }

  private List<Line> lines(Extent tag) {
    List<Line> lines = new ArrayList<>();
    int from = tag.end();
    int start = from;
    while (true) {
      Line line = line(from, start, tag.sectionEnd());
      lines.add(line);
      if (line.to() == tag.sectionEnd()) {
        return lines;
      }
      from = line.to();
      start = breakEnd(from);
    }
  }

  private Line line(int from, int start, int limit) {
    var data = new StringBuilder();
    boolean toLineEnd = start > from && text.startsWith("%", start);
    boolean commented = toLineEnd;
    int brace = -1;
    boolean quoted = false;
    int at = start;
    for (; at < limit && (brace >= 0 || !isBreak(at)); at++) {
      char letter = text.charAt(at);
      if (brace >= 0 || toLineEnd) {
        brace = letter == '}' ? -1 : brace;
      } else if (!quoted && (letter == '{' || letter == ';')) {
        toLineEnd = letter == ';';
        brace = toLineEnd ? -1 : at;
        commented = true;
      } else {
        quoted ^= letter == '"';
        data.append(letter);
      }
    }
    return new Line(from, at, data.toString().trim(), commented, brace);
  }

  private boolean isBreak(int at) {
    return text.charAt(at) == '\n' || text.charAt(at) == '\r';
  }

  private boolean isSpace(int at) {
    return text.charAt(at) == ' ' || text.charAt(at) == '\t';
  }
}
