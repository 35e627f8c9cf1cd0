package org.kibitz.draughts;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.kibitz.draughts.diagram.BoardPicture;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.TooManyCapturesException;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Viewpoint;

/**
 * Turns clicks on a board's squares into one of a position's legal moves: a piece and then where it
 * goes, or just a square that only one move reaches. Where several captures share their ends, a
 * click on a landing square or a victim tells them apart.
 */
public final class MovePicker {
  /** More routes than this are not offered; real positions have a few dozen at most. */
  private static final int MOST_ROUTES = 500;

  private final DraughtsGame game;
  private final Ply ply;

  /** The piece in hand, or {@link Grid#NONE}. */
  private int picked = Grid.NONE;

  /** The routes that agree with the clicks so far. */
  private List<Move> candidates = List.of();

  /** Pieces to point out after a click that could not be followed. */
  private Set<Integer> suggested = Set.of();

  /** Starts with nothing picked. */
  public MovePicker(DraughtsGame game, Ply ply) {
    this.game = game;
    this.ply = ply;
  }

  /** The step whose moves it picks from. */
  public Ply ply() {
    return ply;
  }

  /** Whether there is a move to pick. */
  public boolean hasChoices() {
    return !routes().isEmpty();
  }

  /** The steps that the legal moves lead to, in the order of their squares' numbers. */
  public List<Ply> choices() {
    Grid grid = game.variant().grid();
    Set<Object> seen = new HashSet<>();
    return routes().stream()
        .filter(move -> seen.add(move.outcome()))
        .sorted(
            Comparator.comparingInt((Move move) -> grid.number(move.from()))
                .thenComparingInt(move -> grid.number(move.to())))
        .map(move -> game.play(ply, move))
        .toList();
  }

  /** Takes a click, and returns the step that it leads to if it completes a move. */
  public Optional<Ply> click(int square) {
    suggested = Set.of();
    List<Move> ending = where(candidates, move -> move.to() == square);
    List<Move> passing = where(candidates, move -> square != picked && touches(move, square));
    if (!ending.isEmpty() || !passing.isEmpty()) {
      candidates = ending.isEmpty() ? passing : ending;
      return finish();
    }
    boolean again = square == picked;
    putDown();
    if (again) {
      return Optional.empty();
    }
    List<Move> routes = routes();
    candidates = where(routes, move -> move.from() == square);
    if (!candidates.isEmpty()) {
      picked = square;
      return Optional.empty();
    }
    List<Move> arriving = where(routes, move -> move.to() == square);
    if (isOneMove(arriving)) {
      return Optional.of(game.play(ply, arriving.getFirst()));
    }
    List<Move> meant = arriving.isEmpty() ? where(routes, Move::isCapture) : arriving;
    suggested = meant.stream().map(Move::from).collect(Collectors.toSet());
    return Optional.empty();
  }

  /** Whether a drag of the piece in hand that ends on a square should count as a click there. */
  public boolean canDropOn(int square) {
    return square != picked && candidates.stream().anyMatch(move -> move.path().contains(square));
  }

  /** Forgets the clicks so far, and tells whether there were any. */
  public boolean putDown() {
    boolean held = picked != Grid.NONE;
    picked = Grid.NONE;
    candidates = List.of();
    return held;
  }

  /** The board, with the piece in hand and the squares that it can go to marked. */
  public Picture picture(Viewpoint view) {
    Set<Integer> targets = new HashSet<>();
    for (Move move : candidates) {
      targets.add(move.to());
      if (!isOneMove(where(candidates, other -> other.to() == move.to()))) {
        targets.addAll(move.path().subList(1, move.path().size()));
      }
    }
    Set<Integer> pieces = picked == Grid.NONE ? suggested : Set.of(picked);
    return new BoardPicture(game.scene(ply, view)).draw(pieces, targets);
  }

  private Optional<Ply> finish() {
    if (!isOneMove(candidates)) {
      return Optional.empty();
    }
    Move move = candidates.getFirst();
    putDown();
    return Optional.of(game.play(ply, move));
  }

  /** None in a position so contrived that they could not all be shown. */
  private List<Move> routes() {
    try {
      List<Move> routes = ply.position().routes();
      return routes.size() > MOST_ROUTES ? List.of() : routes;
    } catch (TooManyCapturesException e) {
      return List.of();
    }
  }

  private static boolean touches(Move move, int square) {
    return move.path().contains(square) || move.victims().contains(square);
  }

  private static boolean isOneMove(List<Move> routes) {
    return routes.stream().map(Move::outcome).distinct().limit(2).count() == 1;
  }

  private static List<Move> where(List<Move> moves, Predicate<Move> test) {
    return moves.stream().filter(test).toList();
  }
}
