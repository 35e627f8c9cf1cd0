package org.kibitz.draughts.pdn;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Bytes;

/**
 * Turns the text of a game's moves into {@link MoveText}, in one pass and without recursion. Text
 * that is no part of PDN is kept as a comment.
 */
public final class MoveLexer {
  /** The deepest that variations may nest. */
  public static final int DEEPEST = 64;

  /** The most moves of a game, its variations included. */
  public static final int MOST_MOVES = 50_000;

  /** Comments and marks are bounded too, at this many tokens of all kinds. */
  private static final int MOST_TOKENS = 10 * MOST_MOVES;

  private static final int NONE = Syntax.NOT_FOUND;
  private static final int LONGEST_MOVE_NUMBER = 5;

  private final MoveText text = new MoveText();
  private final WrittenMove written = new WrittenMove();

  /** For each open variation, its first token and the count of moves before it. */
  private final int[] opens = new int[DEEPEST];

  private final int[] movesBefore = new int[DEEPEST];

  private byte[] bytes = {};
  private int end;
  private int depth;
  private int moves;
  private int lastMove;
  private int looseText;
  private boolean warned;
  private boolean ended;

  /** Reads moves that a user has typed. */
  public static MoveText typed(String moves) {
    byte[] bytes = moves.getBytes(StandardCharsets.UTF_8);
    var lexer = new MoveLexer();
    lexer.begin(Arrays.copyOf(bytes, bytes.length + ByteWindow.SLACK));
    lexer.read(0, bytes.length);
    return lexer.text;
  }

  /** What was read last. */
  public MoveText text() {
    return text;
  }

  void begin(byte[] buffer) {
    bytes = buffer;
    text.clear(buffer);
    depth = 0;
    moves = 0;
    lastMove = NONE;
    looseText = NONE;
    warned = false;
    ended = false;
  }

  /** Leaves the text from an index on unread. */
  void giveUp(int at, String reason) {
    refuse(at, reason);
    text.omission = reason;
  }

  private void refuse(int at, String reason) {
    text.flaws().add(Flaw.error(at, reason));
  }

  /** Reads text before or between tags, which holds no moves. */
  void readAside(int from, int to) {
    ended = true;
    read(from, to);
    ended = false;
  }

  void read(int from, int to) {
    end = to;
    looseText = NONE;
    int at = from;
    while (at < to) {
      at = ended || moves == 0 ? at : plainMoves(at);
      at = at < to ? token(at) : at;
      if (moves > MOST_MOVES || text.size > MOST_TOKENS) {
        String most =
            moves > MOST_MOVES ? MOST_MOVES + " moves" : MOST_TOKENS + " comments and marks";
        giveUp(Math.min(at, to), "the game is read no further than " + most);
        break;
      }
    }
    if (depth > 0) {
      warn(text.start(opens[0]), "a variation is never closed");
    }
    while (depth > 0) {
      closeVariation(to);
    }
  }

  private int plainMoves(int from) {
    int before = text.size;
    int landed = lastMove == NONE ? NONE : text.to(lastMove);
    int at = PlainMoves.read(text, from, Math.min(end, from + MOST_MOVES - moves), landed);
    lastMove = text.size == before ? lastMove : text.size - 1;
    moves += text.size - before;
    text.plies += depth == 0 ? text.size - before : 0;
    return at;
  }

  private int token(int at) {
    int c = bytes[at];
    if (Syntax.isSpace(c)) {
      return at + 1;
    }
    return switch (c) {
      case '{' -> comment(at);
      case '%', ';' -> lineComment(at);
      case '(' -> ended ? prose(at, at + 1) : openVariation(at);
      case ')' -> depth > 0 ? closeVariation(at) : stray(at);
      case '}' -> stray(at);
      case '.' -> dots(at);
      case ',' -> at + 1;
      case '!', '?', '$' -> mark(at);
      case '*' -> star(at);
      case '-' -> dash(at);
      case '/' -> setup(at);
      default -> Syntax.isDigit(c) || Typeset.half(bytes, at) > 0 ? figures(at) : moveOrWord(at);
    };
  }

  private int figures(int at) {
    int result = WrittenResult.end(bytes, at);
    if (result != NONE) {
      ended |= depth == 0;
      return depth == 0 ? result : addComment(at, result, result);
    }
    int move = ended ? NONE : written.parse(bytes, at, end);
    if (move != NONE) {
      return addMove(at, move);
    }
    return ended ? word(at) : moveNumber(at);
  }

  /** Such as 12., 12… or 12), or a short number that stands alone. */
  private int moveNumber(int at) {
    int digits = Syntax.skipDigits(bytes, at);
    boolean bracketed = bytes[digits] == ')' && depth == 0;
    boolean dotted =
        (bytes[digits] == '.' || bracketed || Typeset.ellipsis(bytes, digits) > 0)
            && digits - at <= LONGEST_MOVE_NUMBER;
    if (!(dotted || digits - at <= 3 && Syntax.space(bytes, digits) > 0)) {
      return word(at);
    }
    if (moves == 0 && depth == 0) {
      text.firstNumber =
          Integer.parseInt(new String(bytes, at, digits - at, StandardCharsets.US_ASCII));
      text.startsWithReply = false;
    }
    return bracketed ? digits + 1 : digits;
  }

  private int moveOrWord(int at) {
    int move = ended ? NONE : written.parse(bytes, at, end);
    if (move != NONE) {
      return addMove(at, move);
    }
    int space = Syntax.space(bytes, at);
    if (space > 0) {
      return at + space;
    }
    int dots = Typeset.ellipsis(bytes, at);
    text.startsWithReply |= dots > 0 && moves == 0;
    return dots > 0 ? at + dots : word(at);
  }

  private int addMove(int at, int moveEnd) {
    int first = 1;
    // The opponent cannot move from where a piece has just landed, so this is its next hop.
    boolean nextHop =
        lastMove != NONE
            && text.to(lastMove) == written.squares[0]
            && text.sign(lastMove) != '-'
            && written.sign != '-'
            && text.viaCount(lastMove) < WrittenMove.MOST_SQUARES;
    if (!nextHop) {
      lastMove = text.addMove(written.squares[0], written.squares[first++], written.sign, at);
      countMove();
    }
    for (int i = first; i < written.count; i++) {
      text.extend(lastMove, written.squares[i]);
    }
    return moveEnd;
  }

  private void countMove() {
    moves++;
    text.plies += depth == 0 ? 1 : 0;
  }

  private int dots(int at) {
    text.startsWithReply |= moves == 0 && bytes[at + 1] == '.';
    return at + 1;
  }

  private int mark(int from) {
    int at = from + 1;
    if (bytes[from] == '$') {
      at = Syntax.skipDigits(bytes, at);
      if (at == from + 1) {
        return word(from);
      }
    } else {
      at = afterMarks(at);
    }
    text.add(MoveText.MARK, from, at);
    return at;
  }

  private int afterMarks(int from) {
    int at = from;
    while (bytes[at] == '!' || bytes[at] == '?') {
      at++;
    }
    return at;
  }

  /** A star that the game goes on after marks a forced move. */
  private int star(int from) {
    int at = Syntax.skipSpace(bytes, from + 1, end);
    boolean glued = moves > 0 && !Syntax.endsInSpace(bytes, 0, from);
    boolean goesOn = Syntax.isDigit(bytes[at]) || written.parse(bytes, at, end) != NONE;
    if (!ended && moves > 0 && at < end && (glued || goesOn)) {
      text.add(MoveText.MARK, from, from + 1);
    }
    return at;
  }

  /** Two lone dashes with no more than a move number between them, or one double dash. */
  private int dash(int from) {
    int at = bytes[from + 1] == '-' ? from + 2 : from + 1;
    if (!Syntax.isSpace(bytes[at]) || ended || looseText == text.size - 1 && looseText != NONE) {
      return word(from);
    }
    int last = text.size - 1;
    if (last >= 0 && text.kind(last) == MoveText.GAP) {
      text.link(last, at);
    } else if (bytes[Syntax.skipBlanks(bytes, at)] == '-' || at > from + 1) {
      text.add(MoveText.GAP, from, at);
    }
    return at;
  }

  private int setup(int from) {
    int name = Syntax.skipBlanks(bytes, from + 1);
    if (ended || Field.named(bytes, name, name + "FEN".length()) != Field.FEN) {
      return word(from);
    }
    int open = Syntax.skipBlanks(bytes, name + "FEN".length());
    int close = bytes[open] == '"' ? Bytes.indexOf(bytes, open + 1, end, '"') : end;
    if (close >= end) {
      return word(from);
    }
    text.add(MoveText.SETUP, open + 1, close);
    lastMove = NONE;
    int slash = Syntax.skipBlanks(bytes, close + 1);
    return bytes[slash] == '/' ? slash + 1 : slash;
  }

  private int comment(int open) {
    int close = Syntax.commentEnd(bytes, open, end);
    boolean closed = close > open + 1 && bytes[close - 1] == '}';
    if (!closed) {
      refuse(open, "a comment is never closed, so the moves after it are not read");
    }
    return addComment(open + 1, closed ? close - 1 : close, close);
  }

  private int lineComment(int at) {
    int lineEnd = Syntax.lineEnd(bytes, at, end);
    return addComment(at + 1, lineEnd, lineEnd);
  }

  private int addComment(int from, int to, int next) {
    text.add(MoveText.COMMENT, from, to);
    return next;
  }

  private int openVariation(int at) {
    int marks = afterMarks(at + 1);
    if (marks > at + 1 && bytes[marks] == ')') {
      text.add(MoveText.MARK, at, marks + 1);
      return marks + 1;
    }
    if (depth == DEEPEST) {
      if (text.flaws().isEmpty()) {
        refuse(at, "variations deeper than " + DEEPEST + " levels are not played");
      }
      return prose(at, at + 1);
    }
    movesBefore[depth] = moves;
    opens[depth++] = text.add(MoveText.OPEN, at, at);
    lastMove = NONE;
    return at + 1;
  }

  private int closeVariation(int at) {
    int open = opens[--depth];
    lastMove = NONE;
    if (moves == movesBefore[depth] && at < end && !hasSetup(open)) {
      text.size = open;
      looseText = NONE;
      return addComment(text.start(open) + 1, at, at + 1);
    }
    text.link(open, text.add(MoveText.CLOSE, at, at));
    text.hasVariations = true;
    return at + 1;
  }

  private boolean hasSetup(int open) {
    return open + 1 < text.size && text.kind(open + 1) == MoveText.SETUP;
  }

  /** Makes a comment of round brackets, seeking their end from an index between them. */
  private int prose(int open, int from) {
    int level = 1;
    for (int at = from; at < end; at++) {
      level += bytes[at] == '(' ? 1 : bytes[at] == ')' ? -1 : 0;
      if (level == 0) {
        return addComment(open + 1, at, at + 1);
      }
      at = bytes[at] == '{' ? Syntax.commentEnd(bytes, at, end) - 1 : at;
    }
    if (!ended) {
      refuse(open, "a round bracket is never closed, so the moves after it are not read");
    }
    return addComment(open + 1, end, end);
  }

  private int word(int from) {
    int at = from;
    boolean letters = false;
    do {
      letters |= Syntax.isLetter(bytes[at++]);
    } while (at < end && !Syntax.isSpace(bytes[at]) && "(){}".indexOf(bytes[at]) < 0);
    if (depth > 0 && letters) {
      int open = opens[--depth];
      text.size = open;
      moves = movesBefore[depth];
      lastMove = NONE;
      looseText = NONE;
      return prose(text.start(open), at);
    }
    if (!ended && depth == 0 && isMistypedMove(from, at)) {
      text.add(MoveText.UNREADABLE, from, at);
      lastMove = NONE;
      countMove();
      return at;
    }
    if (letters && !ended) {
      warn(from, "text outside braces was read as a comment");
    }
    if (looseText == NONE || looseText != text.size - 1) {
      looseText = text.add(MoveText.COMMENT, from, at);
    }
    text.link(looseText, at);
    return at;
  }

  /** Such as 32- or 3228, but not a year or a time in the midst of words. */
  private boolean isMistypedMove(int from, int to) {
    boolean amidWords = looseText != NONE && looseText == text.size - 1;
    int digits = Syntax.skipDigits(bytes, from);
    return digits > from
        && to - from > 2
        && !amidWords
        && (digits == to || "-xX:".indexOf(bytes[digits]) >= 0);
  }

  private int stray(int at) {
    warn(at, "a \"" + (char) bytes[at] + "\" closes nothing");
    return at + 1;
  }

  /** One warning on a game's text is enough. */
  private void warn(int at, String message) {
    if (!warned) {
      warned = true;
      text.flaws().add(Flaw.warning(at, message));
    }
  }
}
