package org.kibitz.draughts.search;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.index.Query;

/**
 * Replays digests until they reach a {@link Goal}. It follows two goals at the cost of one, with a
 * total in each half of a long.
 */
final class LineSifter implements Query.Sifter {
  private static final int CODE_BITS = 3;

  private final Goal goal;
  private final int otherSum;

  /** The ordinal of the side that must be to move, or -1. */
  private final int wantedTurn;

  /** By square and code, what a piece adds to the totals of an empty board. */
  private final long[] weights;

  private final long emptyTotal;
  private final byte[] startCells = new byte[Digest.SQUARES];
  private final long startTotal;
  private final int startPieces;
  private final int startTurn;
  private final int span;

  private final byte[] cells = new byte[Digest.SQUARES];
  private int rating;
  private int next;

  /** A sifter of one variant's games, for either of two goals, with any side to move if null. */
  LineSifter(Variant variant, Goal goal, Goal other, @Nullable Side turn) {
    this.goal = goal;
    otherSum = other.sum();
    wantedTurn = turn == null ? -1 : turn.ordinal();
    startTurn = variant.starter().ordinal();
    int[] squares = variant.grid().squares();
    span = IntStream.of(squares).max().orElseThrow() + 1;
    weights = new long[span << CODE_BITS];
    long empty = 0;
    long start = 0;
    int pieces = 0;
    for (int square : squares) {
      long bare = weigh(goal, other, square, null);
      for (Piece piece : Piece.values()) {
        weights[square << CODE_BITS | Digest.code(piece)] =
            weigh(goal, other, square, piece) - bare;
      }
      startCells[square] = (byte) Digest.code(variant.start().pieceAt(square));
      empty += bare;
      start += bare + weights[square << CODE_BITS | startCells[square]];
      pieces += startCells[square] == 0 ? 0 : 1;
    }
    emptyTotal = empty;
    startTotal = start;
    startPieces = pieces;
  }

  /** A query for the goal that each variant has, if any, and perhaps for its mirror image too. */
  static Query<LineSifter> query(Function<Variant, Optional<Goal>> goals, boolean swapped) {
    return rules -> {
      Variant variant = Variant.parse(rules);
      return goals
          .apply(variant)
          .map(goal ->
              new LineSifter(variant, goal, swapped ? goal.swapped(variant.grid()) : goal, null));
    };
  }

  private static long weigh(Goal low, Goal high, int square, @Nullable Piece piece) {
    return (long) high.weights().of(square, piece) << Integer.SIZE
        | low.weights().of(square, piece);
  }

  @Override
  public int sift(byte[] digest, int from, int to) {
    int fewest = digest[from + Digest.RESUMES] == 0 ? goal.fewestPieces() : 0;
    int sum = goal.sum();
    long total = 0;
    int pieces = 0;
    int turn = 0;
    int ply = 0;
    for (int at = from + Digest.LINE; at < to && (pieces >= fewest || ply == 0); ) {
      int code = digest[at++] & 0xFF;
      if (code < Digest.SQUARES) {
        int piece = cells[code];
        total += put(code, 0) + put(digest[at++] & 0xFF, piece);
        turn ^= 1;
        ply++;
      } else if (code <= Digest.CROWN) {
        int square = digest[at++] & 0xFF;
        total += put(square, code == Digest.TAKE ? 0 : cells[square] + Digest.KING);
        pieces -= code == Digest.TAKE ? 1 : 0;
        continue;
      } else if (code == Digest.START) {
        System.arraycopy(startCells, 0, cells, 0, span);
        total = startTotal;
        pieces = startPieces;
        turn = startTurn;
      } else {
        turn = digest[at++];
        pieces = digest[at++] & 0xFF;
        total = setUp(digest, at, pieces);
        at += 2 * pieces;
      }
      if (isReached(total, sum, turn)) {
        rating = Digest.rating(digest, from);
        next = at;
        return ply;
      }
    }
    return Query.MISS;
  }

  private boolean isReached(long total, int sum, int turn) {
    return ((int) total == sum || (int) (total >>> Integer.SIZE) == otherSum)
        && (wantedTurn < 0 || turn == wantedTurn);
  }

  /** Changes a square, and returns how the totals change. */
  private long put(int square, int code) {
    long change =
        weights[square << CODE_BITS | code] - weights[square << CODE_BITS | cells[square]];
    cells[square] = (byte) code;
    return change;
  }

  private long setUp(byte[] digest, int from, int pieces) {
    Arrays.fill(cells, (byte) 0);
    long total = emptyTotal;
    for (int at = from; at < from + 2 * pieces; at += 2) {
      total += put(digest[at] & 0xFF, digest[at + 1]);
    }
    return total;
  }

  @Override
  public int rank() {
    return rating;
  }

  /** Where the digest of the latest hit goes on after the position that was found. */
  int next() {
    return next;
  }
}
