package org.kibitz.draughts.rules;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A position that is changed in place, for going through many moves without allocating. Use {@link
 * Position} wherever that does not matter. Not safe for more than one thread.
 *
 * <p>The cells serve every board. Where the squares fit a long, the same pieces are also kept as
 * bitboards, which show at a glance the usual case that nothing can capture.
 */
public final class Board {
  private static final int KING_MOVES_IN_A_ROW = 3;
  private static final int RUN_BITS = 16;
  private static final int RUN_MASK = (1 << RUN_BITS) - 1;
  private static final int ONE_MOVE = 1 << 8;

  private final Variant variant;
  private final Movement movement;
  private final byte[] cells;
  private final CaptureSearch search;
  private final boolean countsKingMoves;
  private final boolean firstKingWins;

  /** Each side's bitboards, if there are any and no rule needs more than they hold. */
  private final @Nullable Bitboards whiteShortcuts;

  private final @Nullable Bitboards blackShortcuts;

  private int turn;
  private long own;
  private long enemy;
  private long kings;

  /**
   * For the side to move in the low half and the other in the high: the square of the king that
   * made its last moves, plus {@link #ONE_MOVE} for each of them.
   */
  private int kingRuns;

  /** A board that shows a position. */
  public Board(Position position) {
    this(position, position.variant().priority());
  }

  Board(Position position, Priority priority) {
    variant = position.variant();
    movement = variant.movement;
    cells = new byte[movement.edge + 1];
    search = new CaptureSearch(variant, cells, priority);
    countsKingMoves = variant.has(Rule.THREE_KING_MOVES);
    firstKingWins = variant.has(Rule.FIRST_KING_WINS);
    whiteShortcuts = firstKingWins ? null : movement.white.bitboards;
    blackShortcuts = firstKingWins ? null : movement.black.bitboards;
    set(position);
  }

  /** The rules that it is played by. */
  public Variant variant() {
    return variant;
  }

  /** Sets up another position of the same variant. */
  public void set(Position position) {
    System.arraycopy(position.cells, 0, cells, 0, cells.length);
    turn = Cell.of(position.turn());
    own = position.own;
    enemy = position.enemy;
    kings = position.kings;
    kingRuns = position.kingRuns;
  }

  /** The position as it stands. */
  public Position position() {
    return new Position(variant, cells.clone(), Cell.side(turn), own, enemy, kings, kingRuns);
  }

  /**
   * A 64-bit digest of the pieces and whose turn it is. Variants that have the same board give the
   * same position the same key.
   */
  public long key() {
    long key = mix(movement.edge << 2 | turn);
    if (movement.white.bitboards != null) {
      return mix(mix(mix(key ^ own) ^ enemy) ^ kings);
    }
    for (int square = 0; square < movement.edge; square++) {
      key = cells[square] == Cell.EMPTY ? key : mix(key ^ (square << 4 | cells[square]));
    }
    return key;
  }

  /**
   * Finds every legal route of a capture. The list is overwritten by the next call.
   *
   * @throws TooManyCapturesException after which the board must be {@link #set} again
   */
  public Captures captures() {
    search.begin(turn, own, enemy);
    Bitboards bitboards = movement.army(turn).bitboards;
    if (isWon()) {
      return search.found();
    }
    if (bitboards == null) {
      searchEverySquare();
    } else {
      for (long left = bitboards.possibleCapturers(own, enemy, kings);
          left != 0;
          left &= left - 1) {
        search.from(Long.numberOfTrailingZeros(left));
      }
    }
    return search.found();
  }

  /** How many jumps the last search for captures tried. */
  public int effort() {
    return search.jumps();
  }

  /** Whether this would be a legal quiet move, provided that there is no capture. */
  public boolean canStep(int from, int to) {
    if ((cells[from] & turn) == 0 || cells[to] != Cell.EMPTY || isWon()) {
      return false;
    }
    Bitboards bitboards = movement.army(turn).bitboards;
    if (bitboards != null && cells[from] == turn) {
      return (bitboards.manTargets(from) >>> to & 1) != 0;
    }
    return !mustRest(from) && reaches(from, to);
  }

  /** Makes a quiet move, which must be legal, and tells whether it crowned a man. */
  public boolean step(int from, int to) {
    boolean man = cells[from] == turn;
    if (countsKingMoves) {
      int run = kingRuns & RUN_MASK;
      int before = run % ONE_MOVE == from ? Math.min(run / ONE_MOVE, KING_MOVES_IN_A_ROW) : 0;
      endTurnOfKingRun(man ? 0 : (before + 1) * ONE_MOVE + to);
    }
    boolean crowns = man && movement.army(turn).crownsOn[to];
    move(from, to, crowns);
    return crowns;
  }

  /**
   * Makes a quiet move or a man's single jump if the bitboards alone show it to be legal, as they
   * do for most moves. If not, nothing changes, and the move may still be legal.
   */
  public boolean playIfPlain(int from, int to) {
    Bitboards bitboards = shortcuts(turn);
    if (bitboards == null || (own >>> from & ~(own | enemy) >>> to & 1) == 0) {
      return false;
    }
    long capturers = bitboards.possibleCapturers(own, enemy, kings);
    if ((kings >>> from & 1) != 0) {
      if (capturers != 0 || countsKingMoves || !bitboards.kingReaches(from, to, own | enemy)) {
        return false;
      }
    } else if ((bitboards.manTargets(from) >>> to & 1) != 0) {
      if (capturers != 0) {
        return false;
      }
    } else {
      int victim = (from + to) >> 1;
      if ((bitboards.manLandings(from) >>> to & enemy >>> victim & 1) == 0
          || !bitboards.hasOnlySingleJumps(capturers, own, enemy, kings)) {
        return false;
      }
      lift(victim);
    }
    endTurnOfKingRun(0);
    move(from, to, bitboards.crownsOn(to));
    return true;
  }

  /** Makes one of the captures that {@link #captures} found in this position. */
  public void capture(Captures captures, int route) {
    for (int hop = captures.hops(route) - 1; hop >= 0; hop--) {
      lift(captures.victim(route, hop));
    }
    endTurnOfKingRun(0);
    move(captures.from(route), captures.to(route), captures.crowns(route));
  }

  /** Makes a move, which must be legal. */
  public void play(Move move) {
    if (move.isCapture()) {
      move.victims().forEach(this::lift);
      endTurnOfKingRun(0);
      move(move.from(), move.to(), move.crowns());
    } else {
      step(move.from(), move.to());
    }
  }

  /** Becomes a copy of another board of the same variant. */
  void copy(Board other) {
    System.arraycopy(other.cells, 0, cells, 0, cells.length);
    turn = other.turn;
    own = other.own;
    enemy = other.enemy;
    kings = other.kings;
    kingRuns = other.kingRuns;
  }

  /** Lists the quiet moves, each as {@code from << 8 | to}, and returns how many there are. */
  int steps(int[] into) {
    Bitboards bitboards = movement.army(turn).bitboards;
    int count = 0;
    if (isWon()) {
      return 0;
    }
    if (bitboards == null) {
      for (int square : movement.squares) {
        count = (cells[square] & turn) == 0 ? count : addSteps(square, into, count);
      }
      return count;
    }
    return addKingSteps(into, bitboards.listManSteps(own & ~kings, ~(own | enemy), into));
  }

  /** The number of quiet moves. The array is for scratch. */
  int countSteps(int[] scratch) {
    Bitboards bitboards = movement.army(turn).bitboards;
    if (bitboards == null || isWon()) {
      return steps(scratch);
    }
    return bitboards.countManSteps(own & ~kings, ~(own | enemy)) + addKingSteps(scratch, 0);
  }

  /** The number of legal moves, or {@link Bitboards#NOT_PLAIN} if that takes a search. */
  int countPlainMoves() {
    Bitboards bitboards = shortcuts(turn);
    return bitboards == null ? Bitboards.NOT_PLAIN : bitboards.countPlainMoves(own, enemy, kings);
  }

  /** The same for the replies to a quiet move, without making it. */
  int countPlainReplies(int from, int to) {
    Bitboards bitboards = shortcuts(turn ^ Cell.EITHER_SIDE);
    if (bitboards == null) {
      return Bitboards.NOT_PLAIN;
    }
    long king = (kings >>> from & 1) | (movement.army(turn).crownsOn[to] ? 1 : 0);
    long kingsAfter = kings & ~(1L << from) | king << to;
    return bitboards.countPlainMoves(enemy, own ^ (1L << from | 1L << to), kingsAfter);
  }

  /** An array that holds the quiet moves of any position: two a square on each of its two lines. */
  int[] newStepList() {
    return new int[4 * movement.squares.length];
  }

  /** Whether a king has ended a game of Breakthrough. */
  boolean isWon() {
    return firstKingWins && holds(Cell.KING | (turn ^ Cell.EITHER_SIDE));
  }

  /** Whether the piece on a square is a king that has had its three moves in a row. */
  boolean mustRest(int square) {
    int run = kingRuns & RUN_MASK;
    return run == KING_MOVES_IN_A_ROW * ONE_MOVE + square && holds(turn);
  }

  private @Nullable Bitboards shortcuts(int side) {
    return side == Cell.WHITE ? whiteShortcuts : blackShortcuts;
  }

  private boolean holds(int cell) {
    if (movement.white.bitboards != null) {
      return (((cell & turn) != 0 ? own : enemy) & ((cell & Cell.KING) != 0 ? kings : ~kings)) != 0;
    }
    return Arrays.stream(movement.squares).anyMatch(square -> cells[square] == cell);
  }

  private void searchEverySquare() {
    for (int square : movement.squares) {
      if ((cells[square] & turn) != 0) {
        search.from(square);
      }
    }
  }

  private boolean reaches(int from, int to) {
    boolean flies = flies(from);
    for (int left = stepDirections(from); left != 0; left &= left - 1) {
      int direction = Integer.numberOfTrailingZeros(left);
      int square = movement.next(from, direction);
      while (flies && square != to && cells[square] == Cell.EMPTY) {
        square = movement.next(square, direction);
      }
      if (square == to) {
        return true;
      }
    }
    return false;
  }

  private int addKingSteps(int[] into, int listed) {
    int count = listed;
    for (long left = own & kings; left != 0; left &= left - 1) {
      count = addSteps(Long.numberOfTrailingZeros(left), into, count);
    }
    return count;
  }

  private int addSteps(int from, int[] into, int listed) {
    int count = listed;
    boolean flies = flies(from);
    for (int left = mustRest(from) ? 0 : stepDirections(from); left != 0; left &= left - 1) {
      int direction = Integer.numberOfTrailingZeros(left);
      int to = movement.next(from, direction);
      while (cells[to] == Cell.EMPTY) {
        into[count++] = from << 8 | to;
        to = flies ? movement.next(to, direction) : movement.edge;
      }
    }
    return count;
  }

  private boolean flies(int square) {
    return movement.flying && cells[square] != turn;
  }

  private int stepDirections(int square) {
    return cells[square] == turn ? movement.army(turn).manSteps : movement.kingSteps;
  }

  private void endTurnOfKingRun(int run) {
    kingRuns = kingRuns >>> RUN_BITS | run << RUN_BITS;
  }

  private void lift(int square) {
    cells[square] = Cell.EMPTY;
    enemy &= ~(1L << square);
    kings &= ~(1L << square);
  }

  private void move(int from, int to, boolean crowns) {
    int piece = cells[from] | (crowns ? Cell.KING : 0);
    cells[from] = Cell.EMPTY;
    cells[to] = (byte) piece;
    kings = kings & ~(1L << from) | Cell.kingBit(piece) << to;
    long moved = own & ~(1L << from) | 1L << to;
    own = enemy;
    enemy = moved;
    turn ^= Cell.EITHER_SIDE;
  }

  /** The finaliser of SplitMix64. */
  private static long mix(long value) {
    long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }
}
