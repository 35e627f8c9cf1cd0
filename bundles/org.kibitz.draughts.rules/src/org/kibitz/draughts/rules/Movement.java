package org.kibitz.draughts.rules;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** A variant's rules worked out for its board, as tables that the move generator looks up. */
final class Movement {
  final int[] squares;

  /** The square past the edge. Its cell is always blocked, and it is its own neighbour. */
  final int edge;

  final int kingSteps;
  final int kingJumps;
  final boolean flying;
  final Army white;
  final Army black;

  private final int[] neighbours;

  /** What is particular to one side. Sets of directions are masks. */
  static final class Army {
    final int manSteps;
    final int manJumps;
    final boolean[] crownsOn;

    /** Null when the board has too many squares for a long. */
    final @Nullable Bitboards bitboards;

    private Army(Side side, Grid grid, Rules rules, Movement movement) {
      int ahead = ~Direction.backwards(side);
      manSteps = movement.kingSteps & ahead;
      manJumps = movement.kingJumps & (rules.has(Rule.MEN_TAKE_BACKWARDS) ? -1 : ahead);
      crownsOn = new boolean[grid.span()];
      for (int square : movement.squares) {
        crownsOn[square] = grid.row(square) == (side == Side.WHITE ? 0 : grid.height() - 1);
      }
      bitboards =
          grid.span() <= Long.SIZE
              ? new Bitboards(movement, rules, manSteps, manJumps, crownsOn)
              : null;
    }
  }

  Movement(Grid grid, Rules rules) {
    squares = grid.squares();
    edge = grid.span();
    flying = rules.has(Rule.FLYING_KINGS);
    kingSteps = rules.has(Rule.RANKS_AND_FILES) ? Direction.STRAIGHT : Direction.DIAGONAL;
    kingJumps = kingSteps | (rules.has(Rule.CAPTURES_IN_EIGHT_DIRECTIONS) ? Direction.STRAIGHT : 0);
    neighbours = new int[(edge + 1) * Direction.COUNT];
    Arrays.fill(neighbours, edge);
    for (Direction direction : Direction.values()) {
      for (int square : squares) {
        int neighbour = grid.neighbour(square, direction);
        if (neighbour != Grid.NONE) {
          neighbours[square * Direction.COUNT + direction.ordinal()] = neighbour;
        }
      }
    }
    white = new Army(Side.WHITE, grid, rules, this);
    black = new Army(Side.BLACK, grid, rules, this);
  }

  /** The next square in a direction, or {@link #edge}. */
  int next(int square, int direction) {
    return neighbours[square * Direction.COUNT + direction];
  }

  /** The squares from so many to so many steps away in some directions, as a bitboard. */
  long reach(int square, int directions, int nearest, int furthest) {
    long found = 0;
    for (int left = directions; left != 0; left &= left - 1) {
      int at = square;
      for (int steps = 0; steps <= furthest && at != edge; steps++) {
        found |= steps >= nearest ? 1L << at : 0;
        at = next(at, Integer.numberOfTrailingZeros(left));
      }
    }
    return found;
  }

  Army army(int side) {
    return side == Cell.WHITE ? white : black;
  }
}
