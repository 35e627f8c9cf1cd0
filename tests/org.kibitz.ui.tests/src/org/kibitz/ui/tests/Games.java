package org.kibitz.ui.tests;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small files for the tests, with made-up tags that tell their games apart. */
final class Games {
  private Games() {}

  /** A game of international draughts. */
  static String draughts(String white, String black, String date, String result, String moves) {
    return """
    [Event "Test"]
    [White "%s"]
    [Black "%s"]
    [Date "%s"]
    [Result "%s"]
    [GameType "20"]

    %s *

    """
        .formatted(white, black, date, result, moves);
  }

  /** Three games; the first has a variation and the last an illegal move. */
  static String three() {
    return draughts(
            "Gamma",
            "Beta",
            "2001.05.01",
            "2-0",
            "1. 32-28 19-23 (1... 18-22 2. 37-32) 2. 28x19 14x23")
        + draughts("Alpha", "Gamma", "1999.05.01", "0-2", "1. 33-29 17-21")
        + draughts("Beta", "Alpha", "2010.05.01", "1-1", "1. 32-28 19-23 2. 37-32");
  }

  /** Many games, whose first players are named for their numbers. */
  static String many(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(n -> draughts("White " + n, "Black", "2020", "1-1", "1. 32-28"))
        .collect(Collectors.joining());
  }
}
