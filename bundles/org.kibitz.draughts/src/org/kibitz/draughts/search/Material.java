package org.kibitz.draughts.search;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Side;
import org.kibitz.notation.index.Query;

/**
 * How many of each piece are on the board: {@code 2+1K v 4} is two white men and a white king
 * against four black men, and {@code *} is any number.
 *
 * @param counts by {@link Piece}; {@link #ANY} where it does not matter
 */
record Material(int[] counts) {
  private static final int ANY = -1;

  /** No board has more squares, and a count takes a byte of the sum. */
  private static final int MOST_PIECES = 144;

  private static final String ADVICE =
      "write White's pieces, v, and Black's, as in '3K v 1K', '5 v 5' or '*+1K v 4'";

  static Material parse(String text) {
    String[] sides = text.toUpperCase(Locale.ROOT).replaceAll("\\s", "").split("VS?", -1);
    if (sides.length != Side.values().length) {
      throw new IllegalArgumentException(ADVICE);
    }
    int[] counts = new int[Piece.values().length];
    for (Side side : Side.values()) {
      var given = EnumSet.noneOf(Piece.class);
      for (String part : sides[side.ordinal()].split("\\+", -1)) {
        Piece piece = Piece.of(side, part.endsWith("K"));
        if (part.isEmpty() || !given.add(piece)) {
          throw new IllegalArgumentException(ADVICE);
        }
        counts[piece.ordinal()] = "K".equals(part) ? 1 : count(part.replaceFirst("K$", ""));
      }
    }
    return new Material(counts);
  }

  /** Reads a number of pieces, or a star. */
  static int count(String text) {
    if ("*".equals(text)) {
      return ANY;
    }
    if (!text.matches("\\d{1,3}") || Integer.parseInt(text) > MOST_PIECES) {
      throw new IllegalArgumentException("'" + text + "' is not a number of pieces");
    }
    return Integer.parseInt(text);
  }

  Query<?> query(Variants variants, boolean swapped) {
    int sum = 0;
    int pieces = 0;
    for (Piece piece : Piece.values()) {
      sum += weight(piece) * counts[piece.ordinal()];
      pieces += Math.max(counts[piece.ordinal()], 0);
    }
    var goal = new Goal((_, piece) -> piece == null ? 0 : weight(piece), sum, pieces);
    return LineSifter.query(
        variant -> Optional.of(goal).filter(_ -> variants.includes(variant)), swapped);
  }

  private int weight(Piece piece) {
    return counts[piece.ordinal()] == ANY ? 0 : 1 << Byte.SIZE * piece.ordinal();
  }
}
