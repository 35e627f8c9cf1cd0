package org.kibitz.draughts.search;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.kibitz.draughts.DraughtsGame;
import org.kibitz.draughts.Ply;
import org.kibitz.draughts.replay.Opening;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.Game;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.index.Summary;

/** Finds the games that reach a position by any order of moves, and sums up what came next. */
final class PositionQuery implements Query<Explorer> {
  private static final List<Summary.Share> SHARES =
      List.of(
          new Summary.Share("White", Ink.WHITE_PIECE, Ink.CARD_BLACK),
          new Summary.Share("Draw", Ink.CARD_EDGE, Ink.CARD_BLACK),
          new Summary.Share("Black", Ink.BLACK_PIECE, Ink.CARD));

  private static final Pattern MOVES = Pattern.compile("\\s*[a-l]{0,2}\\d");
  private static final Pattern TAG = Pattern.compile("(?i)(?:\\[FEN\\s*)?\"([^\"]*)\"]?");

  private final Function<Variant, Optional<Position>> positions;

  private PositionQuery(Function<Variant, Optional<Position>> positions) {
    this.positions = positions;
  }

  /** For a FEN, on each board that has its squares, or for what some moves lead to. */
  static PositionQuery typed(String text, Variants variants) {
    if (MOVES.matcher(text).lookingAt()) {
      return ofMoves("", text, variants);
    }
    Matcher tag = TAG.matcher(text.strip());
    String fen = tag.matches() ? tag.group(1) : text.strip();
    return new PositionQuery(variants.reading(fen, "a FEN", variant -> Fen.parse(fen, variant)));
  }

  /**
   * For the position after some moves, in each variant that allows them.
   *
   * @param fen where they start; blank for the start of the game
   * @throws IllegalArgumentException if none does
   */
  static PositionQuery ofMoves(String fen, String moves, Variants variants) {
    Function<Variant, Optional<Position>> starts =
        fen.isBlank()
            ? variant -> Optional.of(variant.start()).filter(_ -> variants.includes(variant))
            : typed(fen, variants).positions;
    Function<Variant, Optional<Opening>> openings =
        variant -> starts.apply(variant).map(start -> Opening.play(start, moves));
    Opening best =
        Stream.of(GameType.values())
            .map(Variant::of)
            .map(openings)
            .flatMap(Optional::stream)
            .max(
                Comparator.comparing((Opening opening) -> opening.fault().isEmpty())
                    .thenComparing(Opening::plies))
            .orElseThrow();
    if (!best.fault().isEmpty()) {
      throw new IllegalArgumentException(best.fault());
    }
    return new PositionQuery(variant ->
        openings.apply(variant).filter(opening -> opening.fault().isEmpty()).map(Opening::reached));
  }

  /** For a position, in the games of its kind and board, however they number their squares. */
  static PositionQuery of(Position position) {
    var variants = new Variants(position.variant().type());
    return new PositionQuery(
        variant -> variants.includes(variant) ? moved(position, variant) : Optional.empty());
  }

  private static Optional<Position> moved(Position position, Variant variant) {
    Grid own = position.variant().grid();
    Grid grid = variant.grid();
    if (grid.width() != own.width()
        || grid.height() != own.height()
        || grid.at(0, 0) != own.at(0, 0)) {
      return Optional.empty();
    }
    var pieces = new Position.Builder(variant);
    for (int square : grid.squares()) {
      Piece piece = position.pieceAt(square);
      if (piece != null) {
        pieces.put(square, piece);
      }
    }
    return Optional.of(pieces.toMove(position.turn()));
  }

  @Override
  public Optional<Explorer> sifter(String rules) {
    return positions.apply(Variant.parse(rules)).map(Explorer::new);
  }

  @Override
  public Summary summary(List<Explorer> explorers) {
    var all = new Results();
    var moves = new TreeMap<String, Results>();
    for (Explorer explorer : explorers) {
      all.add(explorer.endings());
      explorer.forEachMove((move, results) -> {
        all.add(results);
        moves.computeIfAbsent(name(explorer.position(), move), _ -> new Results()).add(results);
      });
    }
    List<Summary.Row> rows =
        moves.entrySet().stream()
            .sorted(Comparator.comparing(move -> -move.getValue().games()))
            .map(move -> row(move.getKey(), move.getValue()))
            .toList();
    return new Summary(all.describe(), List.of("Move", "Games", "Rating"), SHARES, rows);
  }

  private Summary.Row row(String move, Results results) {
    List<String> cells = List.of(move, Integer.toString(results.games()), results.meanRating());
    return new Summary.Row(cells, results.shares(), (game, step) -> play(move, game, step));
  }

  /** Plays a move from a step, provided that it shows the position that was searched for. */
  private Step play(String name, Game game, Step step) {
    if (game instanceof DraughtsGame draughts
        && step instanceof Ply ply
        && positions.apply(draughts.variant()).equals(Optional.of(ply.position()))) {
      for (Move move : ply.position().legalMoves()) {
        if (name(ply.position(), move).equals(name)) {
          return draughts.play(ply, move);
        }
      }
    }
    return step;
  }

  private static String name(Position position, Move move) {
    return new Referee(position, position.variant().isAlgebraic()).write(move);
  }
}
