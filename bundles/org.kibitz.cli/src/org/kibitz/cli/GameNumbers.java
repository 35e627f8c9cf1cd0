package org.kibitz.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.cli.Option;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.presentation.ShownRows;

/** The games of one file that {@code --game} picks; without it, all of them. */
final class GameNumbers {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:[-–](\\d{1,9}))?");

  private final List<Range> ranges = new ArrayList<>();

  private record Range(int first, int last) {}

  GameNumbers(Arguments arguments, Inputs inputs) {
    for (String text : arguments.texts("game")) {
      for (String part : text.strip().split("\\s*,\\s*", -1)) {
        ranges.add(range(part.replaceAll("\\s*([-–])\\s*", "$1")));
      }
    }
    if (!ranges.isEmpty() && inputs.files().size() > 1) {
      throw new UsageException("--game goes with one file");
    }
  }

  static Option option() {
    return Arguments.valued("game", "N,N-N", "Only these games of the file, as in 3 or 1-8,12");
  }

  private static Range range(String text) {
    Matcher ends = RANGE.matcher(text);
    if (ends.matches()) {
      int first = Integer.parseInt(ends.group(1));
      int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
      if (first >= 1 && first <= last) {
        return new Range(first, last);
      }
    }
    throw new UsageException("--game takes numbers from 1, as in 3 or 1-8,12, not '" + text + "'");
  }

  private boolean has(int number) {
    return ranges.isEmpty()
        || ranges.stream().anyMatch(range -> range.first() <= number && number <= range.last());
  }

  /** Whether just one game is picked. */
  boolean isOne() {
    return ranges.size() == 1 && ranges.getFirst().first() == highest();
  }

  /** The last number picked, or 0 for all. */
  int highest() {
    return ranges.stream().mapToInt(Range::last).max().orElse(0);
  }

  /** The picked ones among some rows of a scanned file. A number past its end is refused. */
  int[] among(ShownRows rows, GameFile file) throws FileProblem {
    int size = file.table().size();
    if (highest() > size) {
      throw new FileProblem(file.source().path(), "no game " + highest() + "; the last is " + size);
    }
    return IntStream.range(0, rows.size())
        .map(rows::row)
        .filter(row -> has(file.number(row)))
        .toArray();
  }
}
