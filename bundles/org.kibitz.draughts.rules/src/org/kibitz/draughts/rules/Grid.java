package org.kibitz.draughts.rules;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The squares of a board and their names. Columns count from the left and rows from the top, with
 * White at the bottom.
 *
 * <p>A square is an int that means something only to its grid. The ints leave a gap after every
 * second row, so that a step in one direction always adds the same amount, and a 10×10 board's fit
 * the bits of a long.
 */
public final class Grid {
  /** What a look-up gives when there is no such square. */
  public static final int NONE = -1;

  private final Layout layout;
  private final boolean everySquare;
  private final int[] byNumber;
  private final int[] numbers;
  private final int[] columns;
  private final int[] rows;

  /** For each square, its number and its letter and rank, once asked for. Threads may race. */
  private final @Nullable String[] names;

  Grid(Layout layout, boolean everySquare) {
    this.layout = layout;
    this.everySquare = everySquare;
    int span = index(width() - 1, height() - 1) + 1;
    byNumber = new int[width() * height() / (everySquare ? 1 : 2) + 1];
    numbers = new int[span];
    columns = new int[span];
    rows = new int[span];
    names = new @Nullable String[2 * span];
    byNumber[0] = NONE;
    int number = 0;
    int corner = layout.cornerOfOne();
    for (int i = 0; i < width() * height(); i++) {
      int column = columnFrom(corner, i % width());
      int row = rowFrom(corner, i / width());
      int square = at(column, row);
      if (square != NONE) {
        byNumber[++number] = square;
        numbers[square] = number;
        columns[square] = column;
        rows[square] = row;
      }
    }
  }

  /** The number of columns. */
  public int width() {
    return layout.width();
  }

  /** The number of rows. */
  public int height() {
    return layout.height();
  }

  /** How many squares are played on. They are numbered from 1 to this. */
  public int count() {
    return byNumber.length - 1;
  }

  /** The squares that are played on, in the order of their numbers. */
  public int[] squares() {
    return Arrays.copyOfRange(byNumber, 1, byNumber.length);
  }

  /** The square in a column and row, or {@link #NONE} if it is not played on or off the board. */
  public int at(int column, int row) {
    boolean onBoard = column >= 0 && column < width() && row >= 0 && row < height();
    return onBoard && (everySquare || isDark(column, row)) ? index(column, row) : NONE;
  }

  /** Whether this place has the colour that draughts is played on. */
  public boolean isDark(int column, int row) {
    return ((column + row) % 2 == 1) != layout.inverted();
  }

  /** The square with this number, or {@link #NONE}. */
  public int numbered(int number) {
    return number < byNumber.length ? byNumber[number] : NONE;
  }

  /** The square with this file and rank, both counted from 0, or {@link #NONE}. */
  public int lettered(int file, int rank) {
    int corner = layout.cornerOfA1();
    return at(columnFrom(corner, file), rowFrom(corner, rank));
  }

  /** A square's number. */
  public int number(int square) {
    return numbers[square];
  }

  /** A square's column. */
  public int column(int square) {
    return columns[square];
  }

  /** A square's row. */
  public int row(int square) {
    return rows[square];
  }

  /** A square's file, 0 being the a-file. */
  public int file(int square) {
    return columnFrom(layout.cornerOfA1(), columns[square]);
  }

  /** A square's name, such as c3 or 22. */
  public String name(int square, boolean algebraic) {
    int index = 2 * square + (algebraic ? 1 : 0);
    String name = names[index];
    if (name == null) {
      name = spell(square, algebraic);
      names[index] = name;
    }
    return name;
  }

  private String spell(int square, boolean algebraic) {
    if (!algebraic) {
      return Integer.toString(number(square));
    }
    int rank = rowFrom(layout.cornerOfA1(), rows[square]) + 1;
    return Character.toString('a' + file(square)).concat(Integer.toString(rank));
  }

  /** One more than the highest square. */
  int span() {
    return numbers.length;
  }

  /** The next square in a direction, or {@link #NONE}. Along a rank or file it may be two away. */
  int neighbour(int square, Direction direction) {
    int reach = everySquare || direction.columns * direction.rows != 0 ? 1 : 2;
    return at(column(square) + reach * direction.columns, row(square) + reach * direction.rows);
  }

  private int index(int column, int row) {
    return everySquare ? row * width() + column : (row * (width() + 1) + column) / 2;
  }

  private int columnFrom(int corner, int distance) {
    return (corner & Layout.RIGHT) == 0 ? distance : width() - 1 - distance;
  }

  private int rowFrom(int corner, int distance) {
    return (corner & Layout.TOP) != 0 ? distance : height() - 1 - distance;
  }
}
