package org.kibitz.draughts.rules;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts moves into words: how a legal one is written, and which rule an illegal one breaks. */
public final class Referee {
  private static final int MOST_SUGGESTIONS = 4;

  private final Position position;
  private final Variant variant;
  private final boolean algebraic;

  /** A referee for one position, who calls squares c3 or 22. */
  public Referee(Position position, boolean algebraic) {
    this.position = position;
    this.variant = position.variant();
    this.algebraic = algebraic;
  }

  /** A legal move as PDN 3.0 writes it: with its whole path only if the ends are not enough. */
  public String write(Move move) {
    if (!move.isCapture()) {
      return name(move.from()) + "-" + name(move.to());
    }
    var text = new StringJoiner(Character.toString(variant.type().captureSign()));
    boolean needsPath = new Board(position).captures().needsPath(move.from(), move.to(), variant);
    for (int square : needsPath ? standardPath(move) : List.of(move.from(), move.to())) {
      text.add(name(square));
    }
    return text.toString();
  }

  /** The search meets first the route that halts just behind each victim, which PDN asks for. */
  private List<Integer> standardPath(Move move) {
    return position.routes().stream()
        .filter(other -> other.outcome().equals(move.outcome()))
        .findFirst()
        .orElse(move)
        .path();
  }

  /** Why no legal move leads from one square to another by the route that was written. */
  public String objection(int from, int to) {
    var board = new Board(position);
    Piece piece = position.pieceAt(from);
    if (board.isWon()) {
      return "the first king had ended the game";
    }
    if (piece == null) {
      return "there is no piece on " + name(from);
    }
    if (piece.side() != position.turn()) {
      return "it is %s's move, and the piece on %s is %s's"
          .formatted(position.turn(), name(from), piece.side());
    }
    List<Move> legal = position.legalMoves();
    if (!legal.isEmpty() && legal.getFirst().isCapture()) {
      return brokenCaptureRule(from, to, legal) + ": " + suggest(legal);
    }
    if (position.pieceAt(to) != null) {
      return name(to) + " is not empty";
    }
    if (board.mustRest(from)) {
      return "a side with men may not move the same king a fourth time in a row";
    }
    return piece.isKing() ? whyKingCannot(from, to) : whyManCannot(from, to);
  }

  /** Why no legal move leads to a square from the file that a move such as gf4 names. */
  public String objectionToShortMove(int to) {
    List<Move> legal = position.legalMoves();
    return !legal.isEmpty() && legal.getFirst().isCapture()
        ? "a capture was compulsory: " + suggest(legal)
        : "no piece on that file can reach " + name(to);
  }

  private String brokenCaptureRule(int from, int to, List<Move> legal) {
    if (legal.stream().anyMatch(move -> move.from() == from && move.to() == to)) {
      return "the capture does not pass over the squares written";
    }
    List<Move> ofThisPiece =
        Position.captures(new Board(position, Priority.FREE)).stream()
            .filter(move -> move.from() == from)
            .toList();
    if (ofThisPiece.stream().anyMatch(move -> move.to() == to)) {
      return variant.priority().demand();
    }
    if (ofThisPiece.stream().anyMatch(move -> move.path().indexOf(to) > 0)) {
      return "a capture must be finished";
    }
    if (!ofThisPiece.isEmpty() && !new Board(position).canStep(from, to)) {
      return "no capture from %s can end on %s".formatted(name(from), name(to));
    }
    return "a capture was compulsory";
  }

  private String whyKingCannot(int from, int to) {
    if (!variant.has(Rule.FLYING_KINGS) && Math.abs(rows(from, to)) > 1) {
      return "a king moves one square at a time, and has nothing to take there";
    }
    return "the king on %s has no open line to %s".formatted(name(from), name(to));
  }

  private String whyManCannot(int from, int to) {
    int ahead = position.turn() == Side.WHITE ? -rows(from, to) : rows(from, to);
    if (ahead == -1) {
      return "a man cannot move backwards";
    }
    if (ahead < 0 && !variant.has(Rule.MEN_TAKE_BACKWARDS)) {
      return "a man cannot capture backwards";
    }
    Grid grid = variant.grid();
    int between =
        grid.at((grid.column(from) + grid.column(to)) / 2, grid.row(from) + rows(from, to) / 2);
    if (ahead == 2
        && between != Grid.NONE
        && variant.has(Rule.MEN_CANNOT_TAKE_KINGS)
        && position.pieceAt(between) == Piece.of(position.turn().opponent(), true)) {
      return "a man cannot take a king";
    }
    return "the man on %s cannot reach %s".formatted(name(from), name(to));
  }

  private int rows(int from, int to) {
    return variant.grid().row(to) - variant.grid().row(from);
  }

  private String suggest(List<Move> moves) {
    String some =
        moves.stream().limit(MOST_SUGGESTIONS).map(this::write).collect(Collectors.joining(" or "));
    return moves.size() > MOST_SUGGESTIONS ? some + " or another" : some;
  }

  private String name(int square) {
    return variant.grid().name(square, algebraic);
  }
}
