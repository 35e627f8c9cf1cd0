package org.kibitz.draughts.rules;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Reads and writes a position as PDN's FEN tag does: {@code W:W31-33,K46:B1,2,K10}. */
public final class Fen {
  /** Longer than any position, however it is spaced. */
  private static final int LONGEST = 2000;

  /** A square whose letter can only be a file, at the start of a list or after a comma. */
  private static final class Lettered {
    static final Pattern SQUARE = Pattern.compile("(?:,|:\\s*[WB])\\s*(?:K[A-L]|[A-FH-JL])\\d");
  }

  private final Variant variant;
  private final Position.Builder pieces;
  private final String written;
  private final String text;
  private int at;

  private Fen(String written, Variant variant) {
    this.variant = variant;
    this.written = written;
    text = written.toUpperCase(Locale.ROOT).replace('–', '-');
    pieces = new Position.Builder(variant);
  }

  /**
   * Reads a position. Where the turn is {@code ?}, the variant's starter is to move.
   *
   * @throws IllegalArgumentException with the reason, if it is not a position on this board
   */
  public static Position parse(String fen, Variant variant) {
    if (fen.length() > LONGEST) {
      throw new IllegalArgumentException("it is longer than " + LONGEST + " characters");
    }
    return new Fen(fen, variant).position();
  }

  /** Whether a FEN leaves open whose turn it is. */
  public static boolean leavesTurnOpen(String fen) {
    return fen.stripLeading().startsWith("?");
  }

  /** Writes a position with its squares as ascending numbers. */
  public static String write(Position position) {
    return write(position, false);
  }

  /** Writes a position with its squares as numbers, or as letters and ranks. */
  public static String write(Position position, boolean algebraic) {
    Grid grid = position.variant().grid();
    var white = new StringJoiner(",", "W", "");
    var black = new StringJoiner(",", "B", "");
    for (int square : grid.squares()) {
      Piece piece = position.pieceAt(square);
      if (piece != null) {
        String name = grid.name(square, algebraic);
        (piece.side() == Side.WHITE ? white : black).add(piece.isKing() ? "K" + name : name);
      }
    }
    return position.turn().letter() + ":" + white + ":" + black;
  }

  private Position position() {
    Side turn = take('?') ? variant.starter() : side("it must begin with W, B or ? for the turn");
    if (hasSecondTurn()) {
      take(':');
      turn = side("its second field must be W or B");
    }
    if (peek() != ':') {
      throw new IllegalArgumentException("a colon must follow the turn");
    }
    while (take(':')) {
      field();
    }
    take('.');
    if (peek() != 0) {
      throw new IllegalArgumentException("\"" + peek() + "\" has no meaning there");
    }
    return pieces.toMove(turn);
  }

  /** One exporter writes W: before the real turn, which makes three fields of a side's letter. */
  private boolean hasSecondTurn() {
    if (text.indexOf(':', at + 1) - at > ": W ".length()) {
      return false;
    }
    String[] fields = text.split(":");
    return fields.length > 3 && fields[1].strip().length() == 1 && startsWithSide(fields[3]);
  }

  private static boolean startsWithSide(String field) {
    return field.strip().startsWith("W") || field.strip().startsWith("B");
  }

  private void field() {
    if (take('H') || take('F') || take('+')) {
      // The move counters that lidraughts appends.
      while (peek() != ':' && peek() != 0) {
        at++;
      }
    } else if (!atEndOfField()) {
      Side side = side("a list of pieces must begin with W or B");
      while (!atEndOfField()) {
        run(side);
        take(',');
      }
    }
  }

  private void run(Side side) {
    // G and P are lidraughts' men and kings already jumped; g3 is a square, on a board that has it.
    boolean jumped = take('P') || (peek() == 'G' && !namesSquare() && take('G'));
    boolean king = peek() == 'K' && !(variant.grid().width() > 'K' - 'A' && namesSquare());
    at += king ? 1 : 0;
    Grid grid = variant.grid();
    int first = grid.number(square());
    int last = take('-') ? grid.number(square()) : first;
    if (last < first) {
      throw new IllegalArgumentException("the range " + first + "-" + last + " runs backwards");
    }
    for (int number = first; number <= last && !jumped; number++) {
      if (!pieces.put(grid.numbered(number), Piece.of(side, king))) {
        throw new IllegalArgumentException("square " + number + " has two pieces on it");
      }
    }
  }

  /**
   * Whether the G or K ahead is a file: a digit follows, the FEN has no bare numbers, and its other
   * squares, its letter case or the board speak for letters.
   */
  private boolean namesSquare() {
    if (at + 1 >= text.length() || !isDigit(text.charAt(at + 1))) {
      return false;
    }
    for (int i = 2; i < text.length(); i++) {
      boolean firstOfList = text.charAt(i - 2) == ':' && "WB".indexOf(text.charAt(i - 1)) >= 0;
      if (isDigit(text.charAt(i)) && (text.charAt(i - 1) == ',' || firstOfList)) {
        return false;
      }
    }
    char letter = text.charAt(at);
    boolean capitals = written.indexOf('W') >= 0 || written.indexOf('B') >= 0;
    boolean small = capitals && written.indexOf(Character.toLowerCase(letter)) >= 0;
    return small
        || letter == 'G' && (variant.isAlgebraic() || variant.grid().count() <= 32)
        || Lettered.SQUARE.matcher(text).find();
  }

  private int square() {
    char letter = peek();
    int start = at;
    boolean lettered = letter >= 'A' && letter < 'A' + Layout.LARGEST;
    at += lettered ? 1 : 0;
    int digits = at;
    int number = 0;
    for (; at < text.length() && isDigit(text.charAt(at)); at++) {
      number = Math.min(10 * number + text.charAt(at) - '0', Short.MAX_VALUE);
    }
    if (at == digits) {
      throw new IllegalArgumentException(
          letter == 0 ? "it ends too soon" : "\"" + letter + "\" is not a square");
    }
    Grid grid = variant.grid();
    int square = lettered ? grid.lettered(letter - 'A', number - 1) : grid.numbered(number);
    if (square == Grid.NONE) {
      String name = text.substring(start, at).toLowerCase(Locale.ROOT);
      throw new IllegalArgumentException("this board has no square " + name);
    }
    return square;
  }

  private Side side(String otherwise) {
    if (take('W')) {
      return Side.WHITE;
    }
    if (take('B')) {
      return Side.BLACK;
    }
    throw new IllegalArgumentException(otherwise);
  }

  private boolean atEndOfField() {
    return peek() == ':' || peek() == '.' || peek() == 0;
  }

  private boolean take(char wanted) {
    boolean there = peek() == wanted;
    at += there ? 1 : 0;
    return there;
  }

  /** The next character that is not a space, or 0 at the end. */
  private char peek() {
    while (at < text.length()
        && (text.charAt(at) <= ' ' || Character.isSpaceChar(text.charAt(at)))) {
      at++;
    }
    return at < text.length() ? text.charAt(at) : 0;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
