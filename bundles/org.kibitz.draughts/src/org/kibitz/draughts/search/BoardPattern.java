package org.kibitz.draughts.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.index.Query;

/**
 * Pieces that must stand on some squares, and squares that must be empty: {@code
 * W27,28:B16,K18:E22,23}. The lists are written as in a FEN.
 */
final class BoardPattern {
  private static final char EMPTY = 'E';

  /** What a click steps through, with null for a square that must be empty. */
  private static final List<Optional<Piece>> CYCLE =
      Stream.concat(Stream.of(Piece.values()).map(Optional::of), Stream.of(Optional.<Piece>empty()))
          .toList();

  private final Variant variant;
  private final Map<Integer, Optional<Piece>> wanted = new HashMap<>();

  /** A pattern that asks for nothing yet. */
  BoardPattern(Variant variant) {
    this.variant = variant;
  }

  /** Reads a pattern, or throws an {@link IllegalArgumentException} with the reason. */
  static BoardPattern parse(String text, Variant variant) {
    var pattern = new BoardPattern(variant);
    for (String field : text.split(":")) {
      String list = field.strip();
      if (!list.isEmpty()) {
        pattern.read(list);
      }
    }
    return pattern;
  }

  private void read(String list) {
    char letter = Character.toUpperCase(list.charAt(0));
    if (letter != EMPTY && letter != Side.WHITE.letter() && letter != Side.BLACK.letter()) {
      throw new IllegalArgumentException(
          "each list must begin with W, B or E, as in W27,28:B16:E22");
    }
    Position listed = Fen.parse("W:" + (letter == EMPTY ? "W" + list.substring(1) : list), variant);
    for (int square : variant.grid().squares()) {
      Piece piece = listed.pieceAt(square);
      if (piece != null) {
        Optional<Piece> content = letter == EMPTY ? Optional.empty() : Optional.of(piece);
        if (!wanted.computeIfAbsent(square, _ -> content).equals(content)) {
          throw new IllegalArgumentException("square " + name(square) + " is in two lists");
        }
      }
    }
  }

  static Query<?> query(String text, Variants variants, boolean swapped) {
    return LineSifter.query(
        variants.reading(text, "a pattern", v -> parse(text, v).goal()), swapped);
  }

  private Goal goal() {
    if (wanted.isEmpty()) {
      throw new IllegalArgumentException("it names no square");
    }
    Goal.Weights misses =
        (square, piece) -> {
          Optional<Piece> there = piece == null ? Optional.empty() : Optional.of(piece);
          return wanted.getOrDefault(square, there).equals(there) ? 0 : 1;
        };
    return new Goal(misses, 0, (int) wanted.values().stream().filter(Optional::isPresent).count());
  }

  /** Steps a square on to the next piece, then to empty, then to anything; or the other way. */
  void cycle(int square, boolean forwards) {
    int now = wanted.containsKey(square) ? CYCLE.indexOf(wanted.get(square)) : CYCLE.size();
    int next = Math.floorMod(now + (forwards ? 1 : -1), CYCLE.size() + 1);
    if (next == CYCLE.size()) {
      wanted.remove(square);
    } else {
      wanted.put(square, CYCLE.get(next));
    }
  }

  /** The pieces that it asks for. */
  Position pieces() {
    var pieces = new Position.Builder(variant);
    wanted.forEach((square, content) -> content.ifPresent(piece -> pieces.put(square, piece)));
    return pieces.toMove(variant.starter());
  }

  boolean mustBeEmpty(int square) {
    return Optional.empty().equals(wanted.get(square));
  }

  /** The pieces of a position, as a pattern is written. */
  static String write(Position position) {
    String[] lists = Fen.write(position, position.variant().isAlgebraic()).split(":");
    return Stream.of(lists).filter(list -> list.length() > 1).collect(Collectors.joining(":"));
  }

  @Override
  public String toString() {
    String empty =
        IntStream.of(variant.grid().squares())
            .filter(this::mustBeEmpty)
            .mapToObj(this::name)
            .collect(Collectors.joining(","));
    String pieces = write(pieces());
    return empty.isEmpty() ? pieces : pieces + (pieces.isEmpty() ? "" : ":") + EMPTY + empty;
  }

  private String name(int square) {
    return variant.grid().name(square, variant.isAlgebraic());
  }
}
