package org.kibitz.draughts.rules;

/**
 * Answers for all of one side's pieces at once, on a board whose squares fit the bits of a long:
 * which may have a capture, and how many steps the men have.
 */
final class Bitboards {
  private final Fan manSteps;
  private final Fan manJumps;
  private final Fan kingJumps;

  /** For each square, those from which a king standing on it might begin a jump. */
  private final long[] runUps = new long[Long.SIZE];

  /** For each square, those that a man standing on it can step to. */
  private final long[] manTargets = new long[Long.SIZE];

  Bitboards(Movement movement, int manStepDirections, int manJumpDirections) {
    manSteps = new Fan(movement, manStepDirections, 1);
    manJumps = new Fan(movement, manJumpDirections, 2);
    kingJumps = new Fan(movement, movement.kingJumps, 2);
    for (int square : movement.squares) {
      runUps[square] = 1L << square;
      for (int direction = 0; direction < Direction.COUNT; direction++) {
        int next = movement.next(square, direction);
        if (next != movement.edge && (manStepDirections >> direction & 1) != 0) {
          manTargets[square] |= 1L << next;
        }
        boolean flies = movement.flying && (movement.kingJumps >> direction & 1) != 0;
        for (; flies && next != movement.edge; next = movement.next(next, direction)) {
          runUps[square] |= 1L << next;
        }
      }
    }
  }

  /** Every piece that has a capture, and perhaps a few that turn out not to. */
  long possibleCapturers(long own, long enemy, long kings) {
    long empty = ~(own | enemy);
    long capturers = own & ~kings & manJumps.takeOffs(enemy, empty);
    long ownKings = own & kings;
    if (ownKings != 0) {
      long takeOffs = kingJumps.takeOffs(enemy, empty);
      for (; ownKings != 0; ownKings &= ownKings - 1) {
        int king = Long.numberOfTrailingZeros(ownKings);
        if ((runUps[king] & takeOffs & (empty | 1L << king)) != 0) {
          capturers |= 1L << king;
        }
      }
    }
    return capturers;
  }

  long manTargets(int square) {
    return manTargets[square];
  }

  int countManSteps(long men, long empty) {
    return manSteps.countSteps(men, empty);
  }

  /**
   * Up to eight directions, as four axes. Plain fields let the compiler unroll what a loop hides.
   */
  private static final class Fan {
    private final Axis falling;
    private final Axis rising;
    private final Axis file;
    private final Axis rank;
    private final boolean straight;

    Fan(Movement movement, int directions, int room) {
      falling = Axis.of(movement, Direction.SOUTH_EAST, directions, room);
      rising = Axis.of(movement, Direction.SOUTH_WEST, directions, room);
      file = Axis.of(movement, Direction.SOUTH, directions, room);
      rank = Axis.of(movement, Direction.EAST, directions, room);
      straight = (directions & Direction.STRAIGHT) != 0;
    }

    /** The squares next to an enemy with an empty square behind it. */
    long takeOffs(long enemy, long empty) {
      long found = falling.takeOffs(enemy, empty) | rising.takeOffs(enemy, empty);
      return straight ? found | file.takeOffs(enemy, empty) | rank.takeOffs(enemy, empty) : found;
    }

    int countSteps(long men, long empty) {
      return straight
          ? file.countSteps(men, empty) + rank.countSteps(men, empty)
          : falling.countSteps(men, empty) + rising.countSteps(men, empty);
    }
  }

  /**
   * Two opposite directions.
   *
   * @param up the squares from which a piece has room to go towards higher bits, and may
   * @param down the same towards lower bits
   */
  private record Axis(int shift, long up, long down) {
    static Axis of(Movement movement, Direction upwards, int directions, int room) {
      int direction = upwards.ordinal();
      int shift = 0;
      for (int square : movement.squares) {
        int next = movement.next(square, direction);
        shift = next == movement.edge ? shift : next - square;
      }
      return new Axis(
          shift,
          withRoom(movement, direction, directions, room),
          withRoom(movement, Direction.opposite(direction), directions, room));
    }

    private static long withRoom(Movement movement, int direction, int directions, int room) {
      long found = 0;
      for (int square : movement.squares) {
        int end = square;
        for (int i = 0; i < room; i++) {
          end = movement.next(end, direction);
        }
        found |= end == movement.edge ? 0 : 1L << square;
      }
      return (directions >> direction & 1) == 0 ? 0 : found;
    }

    long takeOffs(long enemy, long empty) {
      return up & (enemy & empty >>> shift) >>> shift | down & (enemy & empty << shift) << shift;
    }

    int countSteps(long men, long empty) {
      return Long.bitCount(men & up & empty >>> shift) + Long.bitCount(men & down & empty << shift);
    }
  }
}
