package org.kibitz.draughts.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/** The pieces on a variant's board and whose turn it is. Immutable. */
public final class Position {
  private final Variant variant;
  private final Side turn;

  // The state of a Board, which explains it.
  final byte[] cells;
  final long own;
  final long enemy;
  final long kings;
  final int kingRuns;

  /** Sets up a position piece by piece. */
  public static final class Builder {
    private final Variant variant;
    private final byte[] cells;
    private long white;
    private long black;
    private long kings;

    /** Starts with an empty board. */
    public Builder(Variant variant) {
      this.variant = variant;
      cells = new byte[variant.movement.edge + 1];
      cells[variant.movement.edge] = Cell.BLOCKED;
    }

    /** Puts a piece on a square, unless a different one is there; tells whether it now is. */
    public boolean put(int square, Piece piece) {
      if (cells[square] == Cell.EMPTY) {
        cells[square] = Cell.of(piece);
        white |= piece.side() == Side.WHITE ? 1L << square : 0;
        black |= piece.side() == Side.BLACK ? 1L << square : 0;
        kings |= piece.isKing() ? 1L << square : 0;
      }
      return cells[square] == Cell.of(piece);
    }

    /** The position with a side to move. */
    public Position toMove(Side turn) {
      return new Position(variant, cells.clone(), Side.WHITE, white, black, kings, 0)
          .withTurn(turn);
    }
  }

  Position(
      Variant variant, byte[] cells, Side turn, long own, long enemy, long kings, int kingRuns) {
    this.variant = variant;
    this.cells = cells;
    this.turn = turn;
    this.own = own;
    this.enemy = enemy;
    this.kings = kings;
    this.kingRuns = kingRuns;
  }

  /** The rules that it is played by. */
  public Variant variant() {
    return variant;
  }

  /** Who is to move. */
  public Side turn() {
    return turn;
  }

  /** The piece on a square, or null if it is empty. */
  public @Nullable Piece pieceAt(int square) {
    return Cell.piece(cells[square]);
  }

  /** Whether a man stands on the row where it would have been crowned. */
  public boolean hasUncrownedMan() {
    Grid grid = variant.grid();
    for (int column = 0; column < grid.width(); column++) {
      int top = grid.at(column, 0);
      int bottom = grid.at(column, grid.height() - 1);
      if (top != Grid.NONE && cells[top] == Cell.WHITE
          || bottom != Grid.NONE && cells[bottom] == Cell.BLACK) {
        return true;
      }
    }
    return false;
  }

  /** The same pieces with a given side to move. */
  public Position withTurn(Side side) {
    return side == turn ? this : new Position(variant, cells, side, enemy, own, kings, 0);
  }

  /**
   * The legal moves, each by one of its routes.
   *
   * @throws TooManyCapturesException in a position contrived to have thousands
   */
  public List<Move> legalMoves() {
    Set<Object> seen = new HashSet<>();
    return routes().stream().filter(move -> seen.add(move.outcome())).toList();
  }

  /**
   * The legal moves, each by all of its routes.
   *
   * @throws TooManyCapturesException in a position contrived to have thousands
   */
  public List<Move> routes() {
    var board = new Board(this);
    List<Move> moves = captures(board);
    if (moves.isEmpty()) {
      int[] steps = board.newStepList();
      int count = board.steps(steps);
      for (int i = 0; i < count; i++) {
        moves.add(step(steps[i] >> 8, steps[i] & 0xFF));
      }
    }
    return moves;
  }

  /** The quiet move between two squares, whether or not it is legal. */
  public Move step(int from, int to) {
    int side = Cell.of(turn);
    boolean crowns = cells[from] == side && variant.movement.army(side).crownsOn[to];
    return new Move(List.of(from, to), List.of(), crowns);
  }

  /** The position after a move, which must be legal. */
  public Position play(Move move) {
    var board = new Board(this);
    board.play(move);
    return board.position();
  }

  /** See {@link Board#key}. */
  public long key() {
    return new Board(this).key();
  }

  /** Equal positions have the same variant, pieces and turn. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && variant == that.variant
        && turn == that.turn
        && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return 2 * Arrays.hashCode(cells) + turn.ordinal();
  }

  /** The position in FEN. */
  @Override
  public String toString() {
    return Fen.write(this);
  }

  static List<Move> captures(Board board) {
    Captures captures = board.captures();
    List<Move> moves = new ArrayList<>();
    for (int route = 0; route < captures.size(); route++) {
      moves.add(captures.move(route));
    }
    return moves;
  }
}
