package org.kibitz.bridge;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.notation.table.Filter;
import org.kibitz.notation.table.Numbers;

/** The ways to narrow a table of deals. */
final class DealFilters {
  private static final String LEVEL_AND_STRAIN = "([1-7])? *(NT|[SHDC]|(?<=[1-7])N)? *(XX?)?";

  private DealFilters() {}

  static List<Filter> all() {
    return List.of(
        Filter.player(DealColumns.NORTH_SOUTH, DealColumns.EAST_WEST, DealColumns.TRAVELLER_NAMES),
        new Filter(
            "contract",
            "Contract",
            List.of(),
            List.of(DealColumns.CONTRACT, DealColumns.TRAVELLER_CONTRACTS),
            false,
            DealFilters::contract),
        new Filter(
            "result", "Result", List.of(), List.of(DealColumns.RESULT), false, DealFilters::result),
        new Filter(
            "board", "Board", List.of(), List.of(DealColumns.BOARD), false, DealFilters::board),
        Filter.fromYear(DealColumns.DATE),
        Filter.toYear(DealColumns.DATE));
  }

  /** Any of level, strain, doubling and declarer. A lone S is South, and a lone ♠ spades. */
  private static Predicate<String> contract(String typed) {
    String text = Wording.typed(typed).strip();
    if ("PASS".startsWith(text)) {
      return cell -> cell.contains("Pass");
    }
    for (Seat seat : Seat.ALL) {
      if (Wording.typed(seat.title()).startsWith(typed.strip().toUpperCase(Locale.ROOT))) {
        return matching("\\S+ " + seat.letter());
      }
    }
    Matcher parts = Pattern.compile(LEVEL_AND_STRAIN + " *(?:BY +)?([NESW])?").matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'" + typed + "' is not a contract such as 3NT, 4H, 2SX or 4S W, or a declarer");
    }
    String strain = parts.group(2) == null ? "(NT|[SHDC])" : parts.group(2) + "T?";
    return matching(
        Objects.requireNonNullElse(parts.group(1), "[1-7]?")
            + strain
            + (parts.group(3) == null ? "X*" : parts.group(3) + "X?")
            + (parts.group(4) == null ? "( .)?" : " " + parts.group(4)));
  }

  private static Predicate<String> matching(String contract) {
    Predicate<String> test = Pattern.compile(contract).asMatchPredicate();
    return cell -> Stream.of(Wording.typed(cell).split(",")).anyMatch(test);
  }

  /** {@code made}, {@code down}, or any part of a result as the table shows it. */
  private static Predicate<String> result(String typed) {
    String text = Wording.typed(typed).strip().replace(" ", "");
    if ("MADE".equals(text)) {
      return cell -> cell.contains("=") || cell.contains("+");
    }
    Pattern wanted =
        Pattern.compile("DOWN".equals(text) ? "-" : Pattern.quote(text) + "(?!(?<=\\d)\\d)");
    return cell -> wanted.matcher(Wording.typed(cell).replace(" ", "")).find();
  }

  private static Predicate<String> board(String typed) {
    Numbers numbers = Numbers.parse(typed);
    return cell -> numbers.has(Tricks.number(cell));
  }
}
