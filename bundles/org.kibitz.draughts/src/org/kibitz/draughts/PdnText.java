package org.kibitz.draughts;

import java.util.Map;
import java.util.regex.Pattern;
import org.kibitz.draughts.pdn.Escapes;

/** Lays out games as PDN: tags, then numbered moves, marks and comments in lines of 80 columns. */
final class PdnText {
  private static final int LINE_LENGTH = 80;

  /** A line may break at a space, but must not then start like a tag or a line comment. */
  private static final Pattern BREAK = Pattern.compile(" (?![\\[%])");

  private final StringBuilder text = new StringBuilder();
  private int lineStart;
  private boolean needsSpace;
  private boolean needsNumber;
  private boolean afterMove;

  /** Starts on a game, in place of the one before. */
  void begin(Map<String, String> tags) {
    text.setLength(0);
    tags.forEach((name, value) ->
        text.append('[').append(name).append(" \"").append(Escapes.apply(value)).append("\"]\n"));
    text.append('\n');
    lineStart = text.length();
    needsSpace = false;
    needsNumber = true;
    afterMove = false;
  }

  /** Ends the game, and gives its text. */
  String end() {
    word("*");
    return text.append("\n\n").toString();
  }

  /** Adds a move; {@code half} is twice its number, plus one if it is a reply. */
  void move(int half, String written) {
    int start = startMove(half);
    text.append(written);
    wrap(start);
  }

  /** Adds a move from its two squares. */
  void move(int half, String from, char sign, String to) {
    int start = startMove(half);
    text.append(from).append(sign).append(to);
    wrap(start);
  }

  void mark(String mark) {
    boolean numbered = needsNumber;
    if (mark.equals("*") || mark.startsWith("$")) {
      word(mark.equals("*") ? "$7" : mark);
    } else if (afterMove) {
      text.append(mark);
    } else {
      // PDN allows these signs only straight after a move.
      word("{" + mark + "}");
    }
    needsNumber = numbered;
    afterMove = false;
  }

  void comment(String comment) {
    String safe = comment.replace('{', '(').replace('}', ')');
    BREAK.splitAsStream("{" + safe + "}").forEach(this::word);
  }

  void setup(String fen) {
    word("/FEN \"" + fen + "\"/");
  }

  void sign(Entry.Sign sign) {
    needsSpace &= sign != Entry.Sign.CLOSE;
    word(sign == Entry.Sign.GAP ? "- -" : sign == Entry.Sign.OPEN ? "(" : ")");
    needsSpace = sign != Entry.Sign.OPEN;
  }

  private int startMove(int half) {
    int start = startWord();
    if (half % 2 == 0 || needsNumber) {
      text.append(half / 2).append(half % 2 == 0 ? ". " : "... ");
    }
    needsNumber = false;
    afterMove = true;
    return start;
  }

  private void word(String word) {
    int start = startWord();
    text.append(word);
    wrap(start);
    needsNumber = true;
    afterMove = false;
  }

  /** Returns where the space before the word is, or -1. */
  private int startWord() {
    int space = needsSpace ? text.length() : -1;
    if (needsSpace) {
      text.append(' ');
    }
    needsSpace = true;
    return space;
  }

  /** Moves the last word to a new line if it has overfilled its own. */
  private void wrap(int space) {
    if (space >= 0 && text.length() - lineStart > LINE_LENGTH) {
      text.setCharAt(space, '\n');
      lineStart = space + 1;
    }
  }
}
