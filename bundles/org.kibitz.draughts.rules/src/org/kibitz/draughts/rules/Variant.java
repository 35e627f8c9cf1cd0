package org.kibitz.draughts.rules;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A kind of draughts on a particular board: all that a GameType tag says. Immutable, and there is
 * one instance of each, so variants can be compared with {@code ==}.
 */
public final class Variant {
  private static final int CHESS = 0;
  private static final int XIANGQI = 1;
  private static final int OTHELLO = 50;
  private static final int HIGHEST_NUMBER = 999;

  /** Unlisted numbers would allow hundreds of thousands; the listed ones make 14,400. */
  private static final int MOST_VARIANTS = 20_000;

  private static final Map<String, @Nullable Variant> BY_TAG = new ConcurrentHashMap<>();

  /** Variants that differ only in who starts or in the names of squares share the larger tables. */
  private static final Map<String, Grid> GRIDS = new ConcurrentHashMap<>();

  private static final Map<String, Movement> MOVEMENTS = new ConcurrentHashMap<>();

  private final int number;
  private final GameType type;
  private final Layout layout;
  private final Grid grid;
  private final Position start;
  final Movement movement;

  private Variant(int number, GameType type, Layout layout) {
    this.number = number;
    this.type = type;
    this.layout = layout;
    grid = grid(layout);
    Layout board = layout.boardAlone();
    movement =
        MOVEMENTS.computeIfAbsent(
            longTag(type.number(), board), _ -> new Movement(grid(board), type.rules));
    start = setOut();
  }

  /** A kind of draughts on its usual board. */
  public static Variant of(GameType type) {
    return of(type.number(), type, type.layout);
  }

  /**
   * Reads a GameType tag, such as {@code 20} or {@code 20,W,10,10,N2,0}. An unlisted number is
   * played by English rules with White first, on 8×8 or the board that the tag gives.
   *
   * @throws IllegalArgumentException with the reason, if it does not describe a game of draughts
   */
  public static Variant parse(String tag) {
    String[] fields = tag.split(",");
    int number = number(fields.length == 0 ? "" : fields[0].strip());
    GameType type = GameType.numbered(number).orElse(GameType.ENGLISH);
    Layout usual = type.number() == number ? type.layout : type.layout.amended(new String[] {"W"});
    return of(number, type, usual.amended(Arrays.copyOfRange(fields, 1, fields.length)));
  }

  /** The kind whose rules are in force. */
  public GameType type() {
    return type;
  }

  /** Whether its number is a known one, so that its rules are not a guess. */
  public boolean isListed() {
    return number == type.number();
  }

  /** Whether a rule is in force. */
  public boolean has(Rule rule) {
    return type.rules.has(rule);
  }

  /** Which capture must be chosen. */
  public Priority priority() {
    return type.rules.priority();
  }

  /** The squares. */
  public Grid grid() {
    return grid;
  }

  /** Who makes the first move. */
  public Side starter() {
    return layout.starter();
  }

  /** Whether squares are usually called c3 and not 22. */
  public boolean isAlgebraic() {
    return layout.algebraic();
  }

  /** The position in which a game begins. */
  public Position start() {
    return start;
  }

  /** This variant with its squares named from the corner that is usual for its kind. */
  public Variant withUsualCorner() {
    return of(number, type, layout.namedLike(type.layout));
  }

  /** The shortest GameType tag that stands for this variant. */
  public String tag() {
    boolean usual = isListed() && layout.text().equals(type.layout.text());
    return usual ? Integer.toString(number) : longTag(number, layout);
  }

  /** Its name, such as "Russian draughts". */
  public String name() {
    return isListed() ? type.title() : "Game type " + number + " by English rules";
  }

  /** Its name and board, such as "Russian draughts, 8×8", and who starts if that is unusual. */
  @Override
  public String toString() {
    String title = name() + ", " + grid.width() + "×" + grid.height();
    return starter() == type.layout.starter() ? title : title + ", " + starter() + " first";
  }

  private static Variant of(int number, GameType type, Layout layout) {
    String tag = longTag(number, layout);
    Variant known = BY_TAG.get(tag);
    if (known != null) {
      return known;
    }
    if (number != type.number() && BY_TAG.size() >= MOST_VARIANTS) {
      throw new IllegalArgumentException("too many different unlisted game types are in use");
    }
    var made = new Variant(number, type, layout);
    Variant madeMeanwhile = BY_TAG.putIfAbsent(tag, made);
    return madeMeanwhile == null ? made : madeMeanwhile;
  }

  private Grid grid(Layout laidOut) {
    boolean everySquare = has(Rule.RANKS_AND_FILES);
    return GRIDS.computeIfAbsent(
        laidOut.text().concat(everySquare ? "+" : ""), _ -> new Grid(laidOut, everySquare));
  }

  private static String longTag(int number, Layout layout) {
    return String.join(",", Integer.toString(number), layout.text());
  }

  private static int number(String field) {
    int number;
    try {
      number = Integer.parseInt(field);
    } catch (NumberFormatException e) {
      number = -1;
    }
    if (number < 0 || number > HIGHEST_NUMBER) {
      throw new IllegalArgumentException("it must begin with a number, such as 20 or 21");
    }
    return switch (number) {
      case CHESS -> throw new IllegalArgumentException("0 is chess, not draughts");
      case XIANGQI -> throw new IllegalArgumentException("1 is xiangqi, not draughts");
      case OTHELLO -> throw new IllegalArgumentException("50 is Othello, not draughts");
      default -> number;
    };
  }

  private Position setOut() {
    var men = new Position.Builder(this);
    int rows = type.rowsOfMen(grid.height());
    // Turkish men leave the back row empty.
    int first = has(Rule.RANKS_AND_FILES) && rows > 1 ? 1 : 0;
    for (int square : grid.squares()) {
      int fromTop = grid.row(square);
      int fromBottom = grid.height() - 1 - fromTop;
      if (fromTop >= first && fromTop < rows) {
        men.put(square, Piece.BLACK_MAN);
      } else if (fromBottom >= first && fromBottom < rows) {
        men.put(square, Piece.WHITE_MAN);
      }
    }
    return men.toMove(starter());
  }
}
