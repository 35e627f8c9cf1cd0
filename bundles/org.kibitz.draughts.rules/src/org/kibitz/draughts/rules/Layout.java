package org.kibitz.draughts.rules;

import java.util.Locale;

/**
 * The long form of a GameType tag: who starts, the board, and how its squares are named.
 *
 * @param corner where square 1 or a1 lies as the starter sees it: 0 bottom left, 1 bottom right, 2
 *     top left, 3 top right
 * @param inverted whether the bottom-left square is not played on
 */
record Layout(
    Side starter, int width, int height, boolean algebraic, int corner, boolean inverted) {
  static final int SMALLEST = 4;
  static final int LARGEST = 12;

  static final int RIGHT = 1;
  static final int TOP = 2;
  private static final int ACROSS = TOP | RIGHT;

  /** Reads all five fields. */
  static Layout parse(String[] fields) {
    return new Layout(Side.WHITE, SMALLEST, SMALLEST, false, TOP, false).amended(fields);
  }

  /** This layout with as many of its fields replaced as are given. */
  Layout amended(String[] fields) {
    Side first = fields.length > 0 ? starter(fields[0]) : starter;
    int columns = fields.length > 1 ? size(fields[1]) : width;
    int rows = fields.length > 2 ? size(fields[2]) : fields.length > 1 ? columns : height;
    boolean invert = fields.length > 4 ? fields[4].strip().equals("1") : inverted;
    // Without a corner of its own the tag leaves the names where they are, whoever starts.
    int seen = first == starter ? corner : corner ^ ACROSS;
    if (fields.length < 4) {
      return new Layout(first, columns, rows, algebraic, seen, invert);
    }
    String notation = fields[3].strip().toUpperCase(Locale.ROOT);
    if (notation.length() != 2
        || "NAS".indexOf(notation.charAt(0)) < 0
        || "0123".indexOf(notation.charAt(1)) < 0) {
      throw new IllegalArgumentException("the notation must be N, A or S and a corner from 0 to 3");
    }
    return new Layout(
        first, columns, rows, notation.charAt(0) != 'N', notation.charAt(1) - '0', invert);
  }

  /** This board and starter, with the squares named from the corners that another layout uses. */
  Layout namedLike(Layout other) {
    int fromWhite = algebraic ? other.cornerOfA1() : other.cornerOfOne();
    return new Layout(starter, width, height, algebraic, seenByWhite(fromWhite), inverted);
  }

  /** This board, with the same starter and names whatever its own are. */
  Layout boardAlone() {
    return new Layout(Side.WHITE, width, height, false, TOP, inverted);
  }

  /** The corner of square 1, with White at the bottom. */
  int cornerOfOne() {
    return algebraic ? TOP : seenByWhite(corner);
  }

  /** The corner of a1, with White at the bottom. */
  int cornerOfA1() {
    return algebraic ? seenByWhite(corner) : 0;
  }

  /** The fields as a tag writes them. */
  String text() {
    return new StringBuilder()
        .append(starter.letter())
        .append(',')
        .append(width)
        .append(',')
        .append(height)
        .append(algebraic ? ",A" : ",N")
        .append(corner)
        .append(inverted ? ",1" : ",0")
        .toString();
  }

  private int seenByWhite(int seenByStarter) {
    return starter == Side.WHITE ? seenByStarter : seenByStarter ^ ACROSS;
  }

  private static Side starter(String field) {
    return switch (field.strip()) {
      case "W", "w" -> Side.WHITE;
      case "B", "b" -> Side.BLACK;
      default -> throw new IllegalArgumentException("the side that starts must be W or B");
    };
  }

  private static int size(String field) {
    for (int size = SMALLEST; size <= LARGEST; size += 2) {
      if (field.strip().equals(Integer.toString(size))) {
        return size;
      }
    }
    throw new IllegalArgumentException(
        "a board's width and height must be even, from " + SMALLEST + " to " + LARGEST);
  }
}
