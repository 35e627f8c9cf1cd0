package org.kibitz.bridge.solver;

import java.util.List;
import java.util.function.ToIntBiFunction;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;

/**
 * The tricks that each declarer takes in each strain, with best play on both sides.
 *
 * @param digits twenty hexadecimal digits, as in a DoubleDummyTricks tag: the declarers in the
 *     order of {@link #DECLARERS}, each in the order of {@link #STRAINS}
 */
public record TrickTable(String digits) {
  /** The order of the rows. */
  public static final List<Seat> DECLARERS = List.of(Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST);

  /** The order of the columns. */
  public static final List<Strain> STRAINS =
      List.of(Strain.NO_TRUMP, Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS);

  private static final int RADIX = Deal.TRICKS + 1;

  /** Refuses anything but twenty digits from 0 to d, in lower case. */
  public TrickTable {
    boolean valid = digits.length() == DECLARERS.size() * STRAINS.size();
    for (char digit : digits.toCharArray()) {
      valid &= digit >= '0' && digit <= '9' || digit >= 'a' && digit <= 'd';
    }
    if (!valid) {
      throw new IllegalArgumentException("\"" + digits + "\" is not a table of twenty results");
    }
  }

  /** The table with the tricks that a function gives for each declarer and strain. */
  public static TrickTable of(ToIntBiFunction<Seat, Strain> tricks) {
    StringBuilder digits = new StringBuilder();
    for (Seat declarer : DECLARERS) {
      for (Strain strain : STRAINS) {
        digits.append(Character.forDigit(tricks.applyAsInt(declarer, strain), RADIX));
      }
    }
    return new TrickTable(digits.toString());
  }

  public int tricks(Seat declarer, Strain strain) {
    int cell = DECLARERS.indexOf(declarer) * STRAINS.size() + STRAINS.indexOf(strain);
    return Character.digit(digits.charAt(cell), RADIX);
  }

  @Override
  public String toString() {
    return digits;
  }
}
