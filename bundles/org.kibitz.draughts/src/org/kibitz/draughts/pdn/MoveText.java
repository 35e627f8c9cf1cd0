package org.kibitz.draughts.pdn;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.kibitz.notation.table.RowWriter.Decoder;

/**
 * One game's moves, comments and variations as a row of tokens, which point into the buffer that
 * they were read from. It is reused from game to game.
 */
public final class MoveText {
  /** A move, with its squares. */
  public static final int MOVE = 0;

  /** Digits that are neither a move nor its number. */
  public static final int UNREADABLE = 1;

  /** Dashes that stand for moves which were not recorded. */
  public static final int GAP = 2;

  /** A position that replaces the one on the board; its text is the FEN. */
  public static final int SETUP = 3;

  /** The start of a variation. */
  public static final int OPEN = 4;

  /** The end of a variation. Every start has one. */
  public static final int CLOSE = 5;

  /** A comment, without its brackets. */
  public static final int COMMENT = 6;

  /** A mark such as !? or $14. */
  public static final int MARK = 7;

  private static final int CODE_BITS = 10;
  private static final int CODE_MASK = SquareCode.LIMIT - 1;
  private static final int SIGN_SHIFT = 2 * CODE_BITS;
  private static final int HAS_PATH = 1 << 27;
  private static final int KIND_SHIFT = 28;

  /** For each token: its kind, and a move's sign, last square and first square. */
  private int[] heads = new int[256];

  private int[] starts = new int[heads.length];

  /** The end of a token's text; for a move, its place in paths; for a variation, its last token. */
  private int[] links = new int[heads.length];

  /** For each move with squares on the way: how many, then their codes. */
  private int[] paths = new int[64];

  private final List<Flaw> flaws = new ArrayList<>();
  private int pathsUsed;

  byte[] bytes = {};
  int size;
  int plies;
  int firstNumber;
  boolean startsWithReply;
  boolean hasVariations;
  String omission = "";

  /** The number of tokens. */
  public int size() {
    return size;
  }

  /** The moves of the main line, legal or not. */
  public int plies() {
    return plies;
  }

  /** The number written before the first move, or 0. */
  public int firstNumber() {
    return firstNumber;
  }

  /** Whether dots stand in place of the first move's first half. */
  public boolean startsWithReply() {
    return startsWithReply;
  }

  /** Whether it has any. */
  public boolean hasVariations() {
    return hasVariations;
  }

  /** The limit that kept some of the game's text from being read, or empty. */
  public String omission() {
    return omission;
  }

  /** What was wrong with the text itself. */
  public List<Flaw> flaws() {
    return flaws;
  }

  /** One of the constants above. */
  public int kind(int token) {
    return heads[token] >>> KIND_SHIFT;
  }

  /** Whether a token is a move that is written with two squares only. */
  public boolean isShortMove(int token) {
    return heads[token] < HAS_PATH;
  }

  /** Where a token is in the buffer. */
  public int start(int token) {
    return starts[token];
  }

  /** The token that closes a variation. */
  public int closing(int open) {
    return links[open];
  }

  /** The {@link SquareCode} of a move's first square. */
  public int from(int move) {
    return heads[move] & CODE_MASK;
  }

  /** The {@link SquareCode} of a move's last square. */
  public int to(int move) {
    return heads[move] >> CODE_BITS & CODE_MASK;
  }

  /** How many squares are written between a move's first and last. */
  public int viaCount(int move) {
    return (heads[move] & HAS_PATH) == 0 ? 0 : paths[links[move]];
  }

  /** The {@link SquareCode} of one of those. */
  public int via(int move, int index) {
    return paths[links[move] + 1 + index];
  }

  /** The first move at or after a token in its own line, or -1. */
  public int nextMove(int first) {
    for (int token = first; token < size && kind(token) != CLOSE; token++) {
      if (kind(token) == MOVE) {
        return token;
      }
      token = kind(token) == OPEN ? closing(token) : token;
    }
    return -1;
  }

  /** Whether the first move is written with letters. */
  public boolean isAlgebraic() {
    int first = nextMove(0);
    return first >= 0 && SquareCode.isAlgebraic(to(first));
  }

  /** A token's text: a move without spaces and leading zeros, anything else as it is. */
  public String text(int token, Decoder decoder) {
    if (kind(token) != MOVE) {
      return decoder.decode(bytes, starts[token], links[token]);
    }
    char sign = sign(token);
    if (sign != 0 && viaCount(token) == 0) {
      return SquareCode.name(from(token)) + sign + SquareCode.name(to(token));
    }
    var text = new StringJoiner(sign == 0 ? "" : Character.toString(sign));
    text.add(SquareCode.name(from(token)));
    for (int i = 0; i < viaCount(token); i++) {
      text.add(SquareCode.name(via(token, i)));
    }
    return text.add(SquareCode.name(to(token))).toString();
  }

  /** The FEN of a setup. */
  public String fen(int setup) {
    return new String(bytes, starts[setup], links[setup] - starts[setup], StandardCharsets.UTF_8);
  }

  char sign(int move) {
    return (char) (heads[move] >> SIGN_SHIFT & 0x7F);
  }

  void clear(byte[] buffer) {
    bytes = buffer;
    size = 0;
    pathsUsed = 0;
    plies = 0;
    firstNumber = 0;
    startsWithReply = false;
    hasVariations = false;
    omission = "";
    flaws.clear();
  }

  int add(int kind, int start, int end) {
    int token = append(kind << KIND_SHIFT, start);
    links[token] = end;
    return token;
  }

  int addMove(int from, int to, int sign, int start) {
    return append(from | to << CODE_BITS | sign << SIGN_SHIFT, start);
  }

  /** Makes the latest move go on from its last square to another. */
  void extend(int move, int to) {
    if (pathsUsed + 2 > paths.length) {
      paths = Arrays.copyOf(paths, 2 * paths.length);
    }
    if ((heads[move] & HAS_PATH) == 0) {
      links[move] = pathsUsed;
      paths[pathsUsed++] = 0;
    }
    paths[links[move]]++;
    paths[pathsUsed++] = to(move);
    heads[move] = heads[move] & ~(CODE_MASK << CODE_BITS) | to << CODE_BITS | HAS_PATH;
  }

  /** Sets the end of a token's text, or the closing token of a variation. */
  void link(int token, int end) {
    links[token] = end;
  }

  private int append(int head, int start) {
    if (size == heads.length) {
      heads = Arrays.copyOf(heads, 2 * size);
      starts = Arrays.copyOf(starts, 2 * size);
      links = Arrays.copyOf(links, 2 * size);
    }
    heads[size] = head;
    starts[size] = start;
    return size++;
  }
}
