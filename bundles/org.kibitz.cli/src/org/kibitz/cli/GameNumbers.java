package org.kibitz.cli;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.cli.Option;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.table.Numbers;
import org.kibitz.presentation.ShownRows;

/** The games of one file that {@code --game} picks; without it, all of them. */
final class GameNumbers {
  private final boolean given;
  private final Numbers numbers;

  GameNumbers(Arguments arguments, Inputs inputs) {
    given = arguments.has("game");
    try {
      numbers = Numbers.parse(given ? String.join(",", arguments.texts("game")) : "1-");
    } catch (IllegalArgumentException e) {
      throw new UsageException("--game: " + e.getMessage());
    }
    if (given && inputs.files().size() > 1) {
      throw new UsageException("--game goes with one file");
    }
  }

  static Option option() {
    return Arguments.valued("game", "N,N-N", "Only these games of the file, as in 3 or 1-8,12");
  }

  /** The number picked, if it is just one. */
  OptionalInt only() {
    int first = numbers.lowest();
    return first == numbers.highest() ? OptionalInt.of(first) : OptionalInt.empty();
  }

  /** The picked ones among some rows of a scanned file. A number past its end is refused. */
  int[] among(ShownRows rows, GameFile file) throws FileProblem {
    int size = file.table().size();
    int needed = numbers.highest() == Integer.MAX_VALUE ? numbers.lowest() : numbers.highest();
    if (given && needed > size) {
      throw new FileProblem(file.source().path(), "no game " + needed + "; the last is " + size);
    }
    return IntStream.range(0, rows.size())
        .map(rows::row)
        .filter(row -> numbers.has(file.number(row)))
        .toArray();
  }
}
