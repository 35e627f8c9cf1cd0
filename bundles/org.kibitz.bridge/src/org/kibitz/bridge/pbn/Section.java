package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Lexer;
import org.kibitz.bridge.read.Lines;

/** A cursor over the text under a tag, which passes spaces and {@code %} lines. */
final class Section {
  /** What {@link #peek} gives at the end. */
  static final int END = -1;

  private static final int MAX_NUMBER = 9999;

  private final PbnLexer lexer;
  private final Decoder decoder;
  private final List<String> directives = new ArrayList<>();
  private boolean keepsText;
  private int end;

  /** Whether the latest comment lacked its closing brace. */
  private boolean unclosed;

  byte[] bytes = {};
  int at;
  int line;

  Section(PbnLexer lexer, Decoder decoder) {
    this.lexer = lexer;
    this.decoder = decoder;
  }

  /** Moves to the text under a tag, or for -1 to the text before the first. */
  void open(int tag, boolean keepText) {
    bytes = lexer.bytes();
    keepsText = keepText;
    at = tag < 0 ? Lines.afterMark(bytes, lexer.start()) : lexer.tagEnd(tag);
    end = lexer.sectionEnd(tag);
    line = tag < 0 ? lexer.firstLine() : lexer.line(tag);
    if (tag < 0) {
      passDirective();
    }
  }

  /** Hands over the {@code %} lines passed while text was kept. */
  List<String> takeDirectives() {
    List<String> taken = List.copyOf(directives);
    directives.clear();
    return taken;
  }

  /** The first byte of the next token, which the cursor moves to, or {@link #END}. */
  int peek() {
    while (at < end) {
      int letter = bytes[at] & 0xFF;
      if (letter > ' ' && (bytes[at] > 0 || !Lines.isNoBreakSpace(bytes, at))) {
        return letter;
      }
      if (Lines.isBreak(bytes[at])) {
        line++;
        at = Lines.afterMark(bytes, Lines.afterBreak(bytes, at));
        passDirective();
      } else {
        at++;
      }
    }
    return END;
  }

  private void passDirective() {
    if (at < end && bytes[at] == '%') {
      int from = at + 1;
      at = Lines.end(bytes, at);
      if (keepsText) {
        directives.add(text(from, at));
      }
    }
  }

  /** Passes letters, digits and symbols beyond ASCII, or else one byte; returns the start. */
  int word() {
    int from = at;
    while (at < end) {
      int letter = bytes[at] | ' ';
      if (letter >= 'a' && letter <= 'z' || bytes[at] >= '0' && bytes[at] <= '9') {
        at++;
      } else if (bytes[at] < 0 && !Lines.isNoBreakSpace(bytes, at)) {
        at++;
      } else {
        break;
      }
    }
    at = Math.max(at, from + 1);
    return from;
  }

  /** Passes digits. */
  int number() {
    int number = 0;
    while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
      number = Math.min(10 * number + bytes[at++] - '0', MAX_NUMBER);
    }
    return number;
  }

  /** Passes this character, if it is the very next. */
  boolean take(char letter) {
    boolean found = at < end && bytes[at] == letter;
    at += found ? 1 : 0;
    return found;
  }

  /** Passes the comment of either kind at the cursor; returns its text, if text is kept. */
  String comment() {
    boolean braced = bytes[at++] == '{';
    int from = at;
    while (at < end && (braced ? bytes[at] != '}' : !Lines.isBreak(bytes[at]))) {
      line += Lines.endsLine(bytes, at++) ? 1 : 0;
    }
    int to = at;
    unclosed = !take('}') && braced;
    return keepsText
        ? Prose.withSymbols(braced ? text(from, to) : text(from, to).trim(), '\\')
        : "";
  }

  /** Passes all that is left, and counts its words. A string counts as one. */
  int countWords() {
    int count = 0;
    for (int letter = peek(); letter != END; letter = peek()) {
      switch (letter) {
        case '{', ';' -> {
          comment();
          count += Lexer.WORDS_A_COMMENT - 1;
        }
        case '"' -> at = Lines.afterString(bytes, at);
        default -> word();
      }
      count++;
    }
    return count;
  }

  /** Passes all that is left. Gathers the comments, and returns the other text line by line. */
  String rest(List<String> comments) {
    StringBuilder rest = new StringBuilder();
    int restLine = line;
    for (int letter = peek(); letter != END; letter = peek()) {
      if (letter == '{' || letter == ';') {
        comments.add(comment());
        continue;
      }
      int from = at;
      while (line > restLine && bytes[from - 1] == ' ') {
        from--;
      }
      while (at < end && bytes[at] != '{' && bytes[at] != ';' && !Lines.isBreak(bytes[at])) {
        at = bytes[at] == '"' ? Lines.afterString(bytes, at) : at + 1;
      }
      rest.append(rest.isEmpty() ? "" : line > restLine ? "\n" : " ").append(data(from, at));
      restLine = line;
    }
    return rest.toString();
  }

  /** Passes all that is left, and returns it as written, but with its last comment closed. */
  String written() {
    int from = at;
    while (from < end && bytes[from] >= 0 && bytes[from] <= ' ') {
      from++;
    }
    keepsText = false;
    unclosed = false;
    countWords();
    return data(from, end).stripTrailing() + (unclosed ? "}" : "");
  }

  /** A {@code %} inside a line gets a space, lest it be written where it starts a directive. */
  private String data(int from, int to) {
    return (from < to && from > 0 && bytes[from] == '%' && !Lines.isBreak(bytes[from - 1])
            ? " "
            : "")
        + text(from, to);
  }

  /** A range of the buffer, with its lines ending in LF. */
  String text(int from, int to) {
    String text = decoder.decode(bytes, from, to);
    if (text.indexOf('\r') < 0) {
      return text;
    }
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
  }
}
