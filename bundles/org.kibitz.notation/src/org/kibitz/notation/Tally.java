package org.kibitz.notation;

import java.util.Map;
import java.util.TreeMap;

/**
 * What a check counted.
 *
 * @param moves the plies of main lines, illegal ones too, or the cards played
 * @param others further counts of the kind of game, by their names in JSON
 */
public record Tally(long games, long moves, long legalGames, Map<String, Long> others) {
  /** Nothing counted. */
  public static final Tally ZERO = new Tally(0, 0, 0, Map.of());

  /** Both tallies together. */
  public Tally plus(Tally more) {
    var sums = new TreeMap<>(others);
    more.others.forEach((name, count) -> sums.merge(name, count, Long::sum));
    return new Tally(games + more.games, moves + more.moves, legalGames + more.legalGames, sums);
  }
}
