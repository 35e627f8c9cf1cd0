package org.kibitz.draughts.rules;

/** The eight directions with White at the bottom. A set of them is a mask of their ordinals. */
enum Direction {
  NORTH_WEST(-1, -1),
  NORTH(0, -1),
  NORTH_EAST(1, -1),
  WEST(-1, 0),
  EAST(1, 0),
  SOUTH_WEST(-1, 1),
  SOUTH(0, 1),
  SOUTH_EAST(1, 1);

  static final int COUNT = 8;
  static final int DIAGONAL = mask(NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST);
  static final int STRAIGHT = mask(NORTH, WEST, EAST, SOUTH);

  final int columns;
  final int rows;

  Direction(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
  }

  static int opposite(int direction) {
    return COUNT - 1 - direction;
  }

  /** The directions that lead towards a side's own back row. */
  static int backwards(Side side) {
    return side == Side.WHITE
        ? mask(SOUTH_WEST, SOUTH, SOUTH_EAST)
        : mask(NORTH_WEST, NORTH, NORTH_EAST);
  }

  private static int mask(Direction... directions) {
    int mask = 0;
    for (Direction direction : directions) {
      mask |= 1 << direction.ordinal();
    }
    return mask;
  }
}
