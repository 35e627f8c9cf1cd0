package org.kibitz.draughts.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.draughts.pdn.SquareCode;
import org.kibitz.draughts.rules.Board;
import org.kibitz.draughts.rules.Captures;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.TooManyCapturesException;
import org.kibitz.draughts.rules.Variant;

/**
 * Plays the lines of a {@link MoveText} on one variant's board, and remembers how it read each
 * move. It allocates nothing unless a move has several readings. For one thread.
 */
public final class LineReplay {
  /** What {@link #play} returns for a line that was played to its end. */
  public static final int COMPLETE = Integer.MAX_VALUE;

  /** The most jumps, and moves played to compare readings, that one game may cost. */
  static final int MOST_EFFORT = 2_000_000;

  /** Doubtful moves are compared this many deep, which bounds the recursion. */
  private static final int DEEPEST_DOUBT = 32;

  /** A reading is a capture's route with this bit set, or a quiet move's two squares. */
  private static final int CAPTURE = 1 << 30;

  /**
   * Stands for the reading of a move that the board played by its shortcut, and so its only one.
   */
  private static final int PLAIN = -1;

  private static final Map<Grid, int[]> SQUARES = new ConcurrentHashMap<>();

  private final MoveText text;
  private final Board board;
  private final int[] squares;
  private final List<Integer> undecided = new ArrayList<>();
  private Captures captures;
  private int[] readings = new int[8];
  private int[] chosen = new int[256];
  private int effort;
  private int plies;
  private @Nullable String limit;

  LineReplay(Variant variant, MoveText text) {
    this.text = text;
    board = new Board(variant.start());
    captures = board.captures();
    squares = SQUARES.computeIfAbsent(variant.grid(), SquareCode::squares);
  }

  /** The rules that it plays by. */
  public Variant variant() {
    return board.variant();
  }

  /**
   * Plays the line that starts at a token, leaving out its variations.
   *
   * @return the first token that cannot be played, or {@link #COMPLETE}
   */
  public int play(Position start, int first) {
    if (chosen.length < text.size()) {
      chosen = Arrays.copyOf(chosen, 2 * text.size());
    }
    board.set(start);
    plies = 0;
    limit = null;
    try {
      return run(first, 0);
    } catch (LimitPassed e) {
      limit = e.getMessage();
      return e.token;
    }
  }

  /** How many moves the last call of {@link #play} made. */
  public int plies() {
    return plies;
  }

  /** The limit that stopped the last line, or null if none did. */
  public @Nullable String limit() {
    return limit;
  }

  /** The moves of this game with several readings that the later moves all allow. */
  public List<Integer> undecided() {
    return undecided;
  }

  /** The move that a played token was read as, in the position before it. */
  public Move move(Position before, int token) {
    board.set(before);
    int reading = reading(token);
    return reading < CAPTURE
        ? before.step(reading >> 8, reading & 0xFF)
        : captures.move(reading - CAPTURE);
  }

  /** The position after a legal move. */
  public Position after(Position before, Move move) {
    board.set(before);
    board.play(move);
    return board.position();
  }

  /** The square of a {@link SquareCode} on this board, or {@link Grid#NONE}. */
  public int square(int code) {
    return squares[code];
  }

  /** Reads a FEN whose moves start at a token; they tell the turn if it does not. */
  public Position setUp(String fen, int first) {
    Position position = Fen.parse(fen, variant());
    int move = Fen.leavesTurnOpen(fen) ? nextMove(first) : -1;
    int from = move < 0 ? Grid.NONE : squares[text.from(move)];
    Piece mover = from == Grid.NONE ? null : position.pieceAt(from);
    return mover == null ? position : position.withTurn(mover.side());
  }

  /** The position that the last line came to. */
  Position position() {
    return board.position();
  }

  /** Starts on a new game. */
  void begin() {
    effort = 0;
    undecided.clear();
  }

  /** Whether a move can be played in a variant's start, where there is nothing to capture. */
  boolean opens(Position start, int token) {
    begin();
    board.set(start);
    return read(token) > 0;
  }

  /** Goes through the played part of the main line again, showing each position. */
  void revisit(Position start, int stop, PlyVisitor visitor) {
    board.set(start);
    visitor.setUp(board);
    for (int token = 0; token < Math.min(stop, text.size()); token++) {
      int kind = text.kind(token);
      int reading = kind == MoveText.MOVE ? reading(token) : 0;
      if (reading >= CAPTURE) {
        make(reading);
        visitor.captured(board, captures, reading - CAPTURE);
      } else if (kind == MoveText.MOVE) {
        boolean crowns = board.step(reading >> 8, reading & 0xFF);
        visitor.stepped(board, reading >> 8, reading & 0xFF, crowns);
      } else if (kind == MoveText.SETUP && setUp(token)) {
        visitor.setUp(board);
      } else if (kind == MoveText.OPEN) {
        token = text.closing(token);
      }
    }
  }

  /** With a doubt above 0, the line is only being tried out. */
  private int run(int first, int doubt) {
    for (int token = playPlain(first, doubt);
        token < text.size();
        token = playPlain(token + 1, doubt)) {
      int kind = text.kind(token);
      if (kind == MoveText.MOVE) {
        int count = read(token);
        if (count == 1) {
          chosen[token] = readings[0];
          make(readings[0]);
        } else if (count == 0) {
          return token;
        } else if (doubt > 0) {
          return doubt == DEEPEST_DOUBT ? COMPLETE : compare(token, count, doubt);
        } else {
          compare(token, count, doubt);
        }
        plies += doubt == 0 ? 1 : 0;
        effort += doubt == 0 ? 0 : 1;
      } else if (kind == MoveText.OPEN) {
        token = text.closing(token);
      } else if (kind == MoveText.CLOSE) {
        break;
      } else if (!passes(token)) {
        return token;
      }
      if (effort > MOST_EFFORT) {
        throw tooCostly(token);
      }
    }
    return COMPLETE;
  }

  /** Plays on for as long as the board needs no search, and returns the first token left. */
  private int playPlain(int first, int doubt) {
    int size = text.size();
    int token = first;
    for (; token < size && text.isShortMove(token); token++) {
      int from = squares[text.from(token)];
      int to = squares[text.to(token)];
      if ((from | to) < 0 || !board.playIfPlain(from, to)) {
        break;
      }
      chosen[token] = PLAIN;
    }
    plies += doubt == 0 ? token - first : 0;
    effort += doubt == 0 ? 0 : token - first;
    return token;
  }

  /** The reading of a played token, with the board before it and its captures found. */
  private int reading(int token) {
    if (chosen[token] != PLAIN) {
      captures = chosen[token] < CAPTURE ? captures : board.captures();
      return chosen[token];
    }
    int from = squares[text.from(token)];
    int to = squares[text.to(token)];
    if (board.canStep(from, to)) {
      return from << 8 | to;
    }
    captures = board.captures();
    int route = 0;
    while (captures.from(route) != from || captures.to(route) != to) {
      route++;
    }
    return CAPTURE + route;
  }

  private boolean passes(int token) {
    return switch (text.kind(token)) {
      case MoveText.UNREADABLE -> false;
      case MoveText.GAP -> nextMove(token) < 0;
      case MoveText.SETUP -> setUp(token);
      default -> true;
    };
  }

  /** Charges for the look ahead, which a game of nothing but gaps or setups would repeat. */
  private int nextMove(int token) {
    int move = text.nextMove(token);
    effort += Math.min((move < 0 ? text.size() : move) - token, MOST_EFFORT - effort + 1);
    return move;
  }

  private boolean setUp(int token) {
    try {
      board.set(setUp(text.fen(token), token + 1));
      effort += variant().grid().count();
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /**
   * Tries the rest of the line after each reading of a move, and returns the furthest that it gets.
   * Outside a trial it then makes that reading; of equally good ones, the one that takes most.
   */
  private int compare(int token, int count, int doubt) {
    Position before = board.position();
    List<Integer> ways = new ArrayList<>();
    Arrays.stream(readings, 0, count).forEach(ways::add);
    ways.sort(Comparator.comparingInt(way -> way < CAPTURE ? 0 : -captures.hops(way - CAPTURE)));
    int best = ways.getFirst();
    int furthest = -1;
    boolean tied = false;
    try {
      for (int way : ways) {
        board.set(before);
        remake(way);
        int reach = run(token + 1, doubt + 1);
        tied = reach == furthest || tied && reach < furthest;
        best = reach > furthest ? way : best;
        furthest = Math.max(furthest, reach);
        if (doubt > 0 && reach == COMPLETE) {
          break;
        }
      }
    } catch (LimitPassed e) {
      throw new LimitPassed(token, e.getMessage());
    }
    if (doubt == 0) {
      chosen[token] = best;
      board.set(before);
      remake(best);
      if (tied) {
        undecided.add(token);
      }
    }
    return furthest;
  }

  /** Finds the different legal moves that a token can mean, and returns how many there are. */
  private int read(int token) {
    int from = squares[text.from(token)];
    int to = squares[text.to(token)];
    if (findCaptures(token)) {
      int count = readCapture(token, from, to, true);
      return count == 0 && text.viaCount(token) > 0 ? readCapture(token, from, to, false) : count;
    }
    if (to == Grid.NONE || text.viaCount(token) > 0) {
      return 0;
    }
    if (from == Grid.NONE) {
      return readShortStep(token, to);
    }
    readings[0] = from << 8 | to;
    return board.canStep(from, to) ? 1 : 0;
  }

  private boolean findCaptures(int token) {
    try {
      captures = board.captures();
      return captures.size() > 0;
    } catch (TooManyCapturesException e) {
      throw new LimitPassed(token, e.getMessage());
    } finally {
      effort += board.effort();
    }
  }

  private int readShortStep(int token, int to) {
    Grid grid = variant().grid();
    int file = SquareCode.onlyFile(text.from(token));
    int count = 0;
    for (int rank = 0; file >= 0 && rank < grid.height(); rank++) {
      int from = grid.lettered(file, rank);
      if (from != Grid.NONE && board.canStep(from, to)) {
        readings[count++] = from << 8 | to;
      }
    }
    return count;
  }

  private int readCapture(int token, int from, int to, boolean exactly) {
    int count = 0;
    for (int route = 0; route < captures.size(); route++) {
      if (captures.to(route) == to
          && (captures.from(route) == from || startsOnFile(route, token))
          && follows(route, token, exactly)
          && isNew(route, count)) {
        readings = count < readings.length ? readings : Arrays.copyOf(readings, 2 * count);
        readings[count++] = CAPTURE + route;
      }
      if (effort > MOST_EFFORT) {
        throw tooCostly(token);
      }
    }
    return count;
  }

  private boolean startsOnFile(int route, int token) {
    return SquareCode.onlyFile(text.from(token)) == variant().grid().file(captures.from(route));
  }

  /** Whether a route lands on the squares written, in order: on those alone, or on others too. */
  private boolean follows(int route, int token, boolean exactly) {
    int written = text.viaCount(token);
    if (written == 0) {
      return true;
    }
    int halts = captures.hops(route) - 1;
    int met = 0;
    for (int hop = 0; hop < halts && met < written; hop++) {
      met += captures.landing(route, hop) == squares[text.via(token, met)] ? 1 : 0;
    }
    return met == written && (!exactly || halts == written);
  }

  private boolean isNew(int route, int count) {
    effort += count;
    for (int i = 0; i < count; i++) {
      if (captures.isSameMove(route, readings[i] - CAPTURE)) {
        return false;
      }
    }
    return true;
  }

  /** Makes a reading in a position whose captures have to be found again. */
  private void remake(int reading) {
    if (reading >= CAPTURE) {
      captures = board.captures();
      effort += board.effort();
    }
    make(reading);
  }

  private void make(int reading) {
    if (reading >= CAPTURE) {
      board.capture(captures, reading - CAPTURE);
    } else {
      board.step(reading >> 8, reading & 0xFF);
    }
  }

  private static LimitPassed tooCostly(int token) {
    return new LimitPassed(
        token, "the search for this game's moves passed its limit of " + MOST_EFFORT + " steps");
  }

  /** Leaves a line, and any trials within it, at once. */
  private static final class LimitPassed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int token;

    LimitPassed(int token, @Nullable String message) {
      super(message, null, false, false);
      this.token = token;
    }
  }
}
