package org.kibitz.notation.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers from 1, picked as pages are for printing: {@code 3}, {@code 1-8,12} or {@code 17-}. */
public final class Numbers {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(-(\\d{1,9})?)?");

  private final List<Range> ranges = new ArrayList<>();

  private record Range(int first, int last) {}

  private Numbers() {}

  /** Throws an {@link IllegalArgumentException} that says what is expected, if it cannot. */
  public static Numbers parse(String typed) {
    var numbers = new Numbers();
    String[] parts = typed.replaceAll("\\s*[-–]\\s*", "-").strip().split("[\\s,]+");
    for (String part : parts.length == 0 ? new String[] {typed} : parts) {
      Matcher ends = RANGE.matcher(part);
      int first = ends.matches() ? Integer.parseInt(ends.group(1)) : 0;
      int last = first == 0 || ends.group(2) == null ? first : last(ends);
      if (first < 1 || last < first) {
        throw new IllegalArgumentException(
            "'" + typed + "' is not numbers from 1, as in 3 or 1-8,12");
      }
      numbers.ranges.add(new Range(first, last));
    }
    return numbers;
  }

  private static int last(Matcher ends) {
    return ends.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(ends.group(3));
  }

  /** Whether a number is picked. */
  public boolean has(int number) {
    return ranges.stream().anyMatch(range -> range.first() <= number && number <= range.last());
  }

  /** The first number picked. */
  public int lowest() {
    return ranges.stream().mapToInt(Range::first).min().orElse(0);
  }

  /** The last number picked, which is {@link Integer#MAX_VALUE} if a range has no end. */
  public int highest() {
    return ranges.stream().mapToInt(Range::last).max().orElse(0);
  }
}
