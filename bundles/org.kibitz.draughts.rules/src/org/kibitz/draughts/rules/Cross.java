package org.kibitz.draughts.rules;

/**
 * Two lines that cross, the diagonals or the rank and file, as shifts of a bitboard. For each of
 * the four directions it holds the squares from which a piece may go that way and has room to.
 *
 * @param a how far a step along the first line shifts a square, up or down
 * @param b the same for the second line
 * @param wayA the {@link Direction} in which the first line leads up
 * @param wayB the same for the second line
 */
record Cross(int a, long upA, long downA, int b, long upB, long downB, int wayA, int wayB) {
  /** For moves in some directions that need so many squares of room. */
  static Cross of(Movement movement, boolean straight, int directions, int room) {
    int wayA = (straight ? Direction.SOUTH : Direction.SOUTH_EAST).ordinal();
    int wayB = (straight ? Direction.EAST : Direction.SOUTH_WEST).ordinal();
    return new Cross(
        shift(movement, wayA),
        withRoom(movement, directions & 1 << wayA, room),
        withRoom(movement, directions & 1 << Direction.opposite(wayA), room),
        shift(movement, wayB),
        withRoom(movement, directions & 1 << wayB, room),
        withRoom(movement, directions & 1 << Direction.opposite(wayB), room),
        wayA,
        wayB);
  }

  /** The squares next to an enemy with an empty square behind it. */
  long takeOffs(long enemy, long empty) {
    return up(upA, a, enemy, empty)
        | down(downA, a, enemy, empty)
        | up(upB, b, enemy, empty)
        | down(downB, b, enemy, empty);
  }

  /** The squares on which the first jumps of some men land. */
  long landings(long men, long enemy, long empty) {
    return empty
        & (((men & upA) << a & enemy) << a
            | ((men & downA) >>> a & enemy) >>> a
            | ((men & upB) << b & enemy) << b
            | ((men & downB) >>> b & enemy) >>> b);
  }

  /** The squares just behind what a flying king can jump, given its rays from an index on. */
  long flyingLandings(long[] rays, int at, long enemy, long empty) {
    return empty
        & (flyUp(rays[at + wayA], a, enemy, empty)
            | flyDown(rays[at + Direction.opposite(wayA)], a, enemy, empty)
            | flyUp(rays[at + wayB], b, enemy, empty)
            | flyDown(rays[at + Direction.opposite(wayB)], b, enemy, empty));
  }

  /** The directions in which a piece can jump from a square, as a mask. */
  int directions(int square, long enemy, long empty) {
    return (int)
        ((up(upA, a, enemy, empty) >>> square & 1) << wayA
            | (down(downA, a, enemy, empty) >>> square & 1) << Direction.opposite(wayA)
            | (up(upB, b, enemy, empty) >>> square & 1) << wayB
            | (down(downB, b, enemy, empty) >>> square & 1) << Direction.opposite(wayB));
  }

  int countJumps(long men, long enemy, long empty) {
    return Long.bitCount(men & up(upA, a, enemy, empty))
        + Long.bitCount(men & down(downA, a, enemy, empty))
        + Long.bitCount(men & up(upB, b, enemy, empty))
        + Long.bitCount(men & down(downB, b, enemy, empty));
  }

  int countSteps(long men, long empty) {
    return Long.bitCount(men & upA & empty >>> a)
        + Long.bitCount(men & downA & empty << a)
        + Long.bitCount(men & upB & empty >>> b)
        + Long.bitCount(men & downB & empty << b);
  }

  /** Lists the steps, each as {@code from << 8 | to}, and returns how many there are. */
  int listSteps(long men, long empty, int[] into) {
    int count = list(men & upA & empty >>> a, a, into, 0);
    count = list(men & downA & empty << a, -a, into, count);
    count = list(men & upB & empty >>> b, b, into, count);
    return list(men & downB & empty << b, -b, into, count);
  }

  private static int list(long movers, int shift, int[] into, int listed) {
    int count = listed;
    for (long left = movers; left != 0; left &= left - 1) {
      int from = Long.numberOfTrailingZeros(left);
      into[count++] = from << 8 | from + shift;
    }
    return count;
  }

  /** The allowed squares from which a jump leads up a line. */
  static long up(long allowed, int shift, long enemy, long empty) {
    return allowed & (enemy & empty >>> shift) >>> shift;
  }

  /** The same, down a line. */
  static long down(long allowed, int shift, long enemy, long empty) {
    return allowed & (enemy & empty << shift) << shift;
  }

  private static long flyUp(long ray, int shift, long enemy, long empty) {
    return ray & (Long.lowestOneBit(ray & ~empty) & enemy) << shift;
  }

  private static long flyDown(long ray, int shift, long enemy, long empty) {
    return ray & (Long.highestOneBit(ray & ~empty) & enemy) >>> shift;
  }

  private static int shift(Movement movement, int direction) {
    int shift = 0;
    for (int square : movement.squares) {
      int next = movement.next(square, direction);
      shift = next == movement.edge ? shift : next - square;
    }
    return shift;
  }

  private static long withRoom(Movement movement, int directions, int room) {
    long found = 0;
    for (int square : movement.squares) {
      found |= movement.reach(square, directions, room, room) == 0 ? 0 : 1L << square;
    }
    return found;
  }
}
