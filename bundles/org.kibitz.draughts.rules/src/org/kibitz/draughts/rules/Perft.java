package org.kibitz.draughts.rules;

/** Counts the ways in which a game can go on, the usual proof of a move generator. */
public final class Perft {
  /** The greatest depth; far more than could be finished from any position with a choice. */
  public static final int DEEPEST = 64;

  private final Board[] boards;
  private final int[][] steps;
  private final boolean everyRoute;

  private Perft(Position position, int depth, boolean everyRoute) {
    this.everyRoute = everyRoute;
    boards = new Board[depth + 1];
    steps = new int[depth + 1][];
    for (int i = 0; i <= depth; i++) {
      boards[i] = new Board(position);
      steps[i] = boards[i].newStepList();
    }
  }

  /** Whether the published counts for a variant take every route of a capture for a move. */
  public static boolean publishedByRoute(Variant variant) {
    return variant.type() == GameType.ITALIAN || variant.type() == GameType.TURKISH;
  }

  /**
   * The number of sequences of so many plies from a position.
   *
   * @param everyRoute whether captures with the same start, end and victims count separately
   */
  public static long count(Position position, int depth, boolean everyRoute) {
    if (depth < 0 || depth > DEEPEST) {
      throw new IllegalArgumentException("the depth must be from 0 to " + DEEPEST);
    }
    var perft = new Perft(position, depth, everyRoute);
    return depth == 0 ? 1 : perft.paths(depth);
  }

  private long paths(int depth) {
    if (depth > 1) {
      return branches(depth);
    }
    int plain = boards[1].countPlainMoves();
    return plain == Bitboards.NOT_PLAIN ? searchedMoves(boards[1]) : plain;
  }

  private long branches(int depth) {
    Board board = boards[depth];
    Board next = boards[depth - 1];
    Captures captures = board.captures();
    long paths = 0;
    for (int route = 0; route < captures.size(); route++) {
      if (everyRoute || !captures.isRepeat(route)) {
        next.copy(board);
        next.capture(captures, route);
        paths += paths(depth - 1);
      }
    }
    int[] quiet = steps[depth];
    for (int i = captures.size() == 0 ? board.steps(quiet) - 1 : -1; i >= 0; i--) {
      int from = quiet[i] >> 8;
      int to = quiet[i] & 0xFF;
      long found = depth == 2 ? board.countPlainReplies(from, to) : Bitboards.NOT_PLAIN;
      if (found == Bitboards.NOT_PLAIN) {
        next.copy(board);
        next.step(from, to);
        found = depth == 2 ? searchedMoves(next) : branches(depth - 1);
      }
      paths += found;
    }
    return paths;
  }

  private int searchedMoves(Board board) {
    Captures captures = board.captures();
    int moves = captures.size();
    for (int route = everyRoute ? 0 : moves - 1; route > 0; route--) {
      moves -= captures.isRepeat(route) ? 1 : 0;
    }
    return moves > 0 ? moves : board.countSteps(steps[1]);
  }
}
