package org.kibitz.notation.table;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A way to narrow a table by what the user types.
 *
 * @param id the command line's option, without its dashes
 * @param choices the values that a list offers; empty for free text
 * @param columns the columns whose cells are tested
 * @param needsAll whether all those cells must pass, rather than any
 * @param test makes the test of a cell's text from what was typed, or throws an {@link
 *     IllegalArgumentException} whose message tells the user what is expected
 */
public record Filter(
    String id,
    String label,
    List<Choice> choices,
    List<Column> columns,
    boolean needsAll,
    Function<String, Predicate<String>> test) {

  /** Finds all the typed words, in any order, in one of the columns, ignoring case and accents. */
  public static Filter player(Column... columns) {
    return new Filter("player", "Player", List.of(), List.of(columns), false, Filter::hasWords);
  }

  /** Keeps the games of a year or later. */
  public static Filter fromYear(Column date) {
    return year("from-year", "From year", date, 1);
  }

  /** Keeps the games of a year or earlier. */
  public static Filter toYear(Column date) {
    return year("to-year", "To year", date, -1);
  }

  /** Keeps the games in which every player has at least a rating. */
  public static Filter minRating(Column... ratings) {
    Function<String, Predicate<String>> test =
        typed -> {
          int floor = number(typed, "a rating");
          return cell -> !cell.isEmpty() && Integer.parseInt(cell) >= floor;
        };
    return new Filter("min-rating", "Rating at least", List.of(), List.of(ratings), true, test);
  }

  private static Filter year(String id, String label, Column date, int direction) {
    Function<String, Predicate<String>> test =
        typed -> {
          int bound = number(typed, "a year");
          return cell -> {
            int year = Dates.year(cell);
            return year != 0 && direction * (year - bound) >= 0;
          };
        };
    return new Filter(id, label, List.of(), List.of(date), false, test);
  }

  private static Predicate<String> hasWords(String typed) {
    String[] words = Folding.fold(typed).split("[\\s,]+");
    return cell -> {
      String folded = Folding.fold(cell);
      for (String word : words) {
        if (!folded.contains(word)) {
          return false;
        }
      }
      return true;
    };
  }

  private static int number(String typed, String what) {
    if (!typed.strip().matches("\\d{1,9}")) {
      throw new IllegalArgumentException("'" + typed + "' is not " + what);
    }
    return Integer.parseInt(typed.strip());
  }
}
