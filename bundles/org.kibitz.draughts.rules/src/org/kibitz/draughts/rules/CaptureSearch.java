package org.kibitz.draughts.rules;

/**
 * Follows every way in which a piece can capture, and keeps those that the variant's priority
 * allows. It marks the board's cells as it goes and restores them. Each level of its recursion
 * takes a piece, so the board's size bounds the depth.
 */
final class CaptureSearch {
  /** The most jumps that are tried in one position. */
  static final int MOST_JUMPS = 20_000;

  private final Movement movement;
  private final byte[] cells;
  private final Priority priority;
  private final int[] hops;

  /** A man can jump a cell that, under this mask, equals the enemy's colour. */
  private final int manPreyMask;

  private final byte jumpedCell;
  private final boolean crownsInPassing;
  private final boolean kingsFlyOn;
  private final boolean noUturn;

  private final Captures found = new Captures();
  private Movement.Army army;
  private int enemy;
  private long enemies;
  private long vacant;
  private int origin;
  private boolean byKing;
  private long bestRank;
  private int jumps;

  CaptureSearch(Variant variant, byte[] cells, Priority priority) {
    this.movement = variant.movement;
    this.cells = cells;
    this.priority = priority;
    army = movement.white;
    hops = new int[movement.squares.length];
    manPreyMask = Cell.EITHER_SIDE | (variant.has(Rule.MEN_CANNOT_TAKE_KINGS) ? Cell.KING : 0);
    jumpedCell = variant.has(Rule.VICTIMS_LEAVE_AT_ONCE) ? Cell.EMPTY : Cell.BLOCKED;
    crownsInPassing = variant.has(Rule.CROWNED_IN_PASSING);
    kingsFlyOn = movement.flying && !variant.has(Rule.KINGS_HALT_BEHIND_VICTIM);
    noUturn = variant.has(Rule.NO_U_TURN);
  }

  /** Starts on a new position, in which a side is to move. */
  void begin(int side, long ownSquares, long enemySquares) {
    found.clear();
    enemies = enemySquares;
    vacant = ~(ownSquares | enemySquares);
    army = movement.army(side);
    enemy = side ^ Cell.EITHER_SIDE;
    bestRank = 0;
    jumps = 0;
  }

  /** Adds the captures of the piece on a square. */
  void from(int square) {
    byte piece = cells[square];
    origin = square;
    byKing = (piece & Cell.KING) != 0;
    // The piece has left, so it may cross its own square or come back to it.
    cells[square] = Cell.EMPTY;
    if (byKing) {
      jumpAsKing(square, movement.kingJumps, 0, 0);
    } else {
      jumpAsMan(square, manWays(square, 0), 0, 0);
    }
    cells[square] = piece;
  }

  Captures found() {
    return found;
  }

  int jumps() {
    return jumps;
  }

  /** Tries each jump of a man, and tells whether there was one. */
  private boolean jumpAsMan(int square, int directions, int taken, long kingsTaken) {
    boolean jumped = false;
    for (int left = directions; left != 0; left &= left - 1) {
      int direction = Integer.numberOfTrailingZeros(left);
      int victim = movement.next(square, direction);
      int landing = movement.next(victim, direction);
      byte prey = cells[victim];
      if ((prey & manPreyMask | cells[landing] << 4) != enemy) {
        continue;
      }
      jumped = true;
      long kings = withVictim(kingsTaken, taken, prey);
      cells[victim] = jumpedCell;
      hop(taken, landing, victim);
      boolean onFarRow = army.crownsOn[landing];
      int ways = manWays(landing, 1 << Direction.opposite(direction));
      boolean goesOn =
          crownsInPassing && onFarRow
              ? jumpAsKing(landing, movement.kingJumps, taken + 1, kings)
              : ways != 0 && jumpAsMan(landing, ways, taken + 1, kings);
      if (!goesOn) {
        finish(taken + 1, kings, onFarRow);
      }
      cells[victim] = prey;
    }
    return jumped;
  }

  /** The directions worth trying for a man. It never lands where one of its victims stood. */
  private int manWays(int square, int cameFrom) {
    Bitboards bitboards = army.bitboards;
    return ~cameFrom
        & (bitboards == null
            ? army.manJumps
            : bitboards.jumpDirections(square, enemies, vacant | 1L << origin));
  }

  /** Tries each jump of a king, and tells whether there was one. */
  private boolean jumpAsKing(int square, int directions, int taken, long kingsTaken) {
    boolean jumped = false;
    for (int left = directions; left != 0; left &= left - 1) {
      int direction = Integer.numberOfTrailingZeros(left);
      int victim = movement.next(square, direction);
      while (movement.flying && cells[victim] == Cell.EMPTY) {
        victim = movement.next(victim, direction);
      }
      byte prey = cells[victim];
      if ((prey & enemy) != 0 && cells[movement.next(victim, direction)] == Cell.EMPTY) {
        jumped = true;
        cells[victim] = jumpedCell;
        landBehind(victim, direction, taken, withVictim(kingsTaken, taken, prey));
        cells[victim] = prey;
      }
    }
    return jumped;
  }

  /** A king must land where it can go on, and is free to choose only if there is no such square. */
  private void landBehind(int victim, int direction, int taken, long kingsTaken) {
    int onward = movement.kingJumps & ~(noUturn ? 1 << Direction.opposite(direction) : 0);
    boolean goesOn = false;
    int landings = 0;
    int landing = movement.next(victim, direction);
    do {
      hop(taken, landing, victim);
      goesOn |= jumpAsKing(landing, onward, taken + 1, kingsTaken);
      landings++;
      landing = movement.next(landing, direction);
    } while (kingsFlyOn && cells[landing] == Cell.EMPTY);
    for (landing = victim; !goesOn && landings > 0; landings--) {
      landing = movement.next(landing, direction);
      hops[taken] = Captures.hop(landing, victim);
      finish(taken + 1, kingsTaken, !byKing);
    }
  }

  private void hop(int index, int landing, int victim) {
    if (++jumps > MOST_JUMPS) {
      throw new TooManyCapturesException();
    }
    hops[index] = Captures.hop(landing, victim);
  }

  private void finish(int taken, long kingsTaken, boolean crowns) {
    long rank = priority.rank(taken, kingsTaken, byKing);
    if (rank > bestRank) {
      bestRank = rank;
      found.clear();
    }
    if (rank == bestRank) {
      found.add(origin, hops, taken, crowns);
    }
  }

  private static long withVictim(long kingsTaken, int index, byte prey) {
    return kingsTaken | Cell.kingBit(prey) << (Long.SIZE - 1 - index);
  }
}
