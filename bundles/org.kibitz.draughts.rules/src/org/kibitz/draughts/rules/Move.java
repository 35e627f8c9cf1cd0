package org.kibitz.draughts.rules;

import java.util.List;
import java.util.Set;

/**
 * A move by one route, in the squares of its variant's {@link Grid}.
 *
 * @param path the square that the piece leaves, and each that it lands on
 * @param victims the squares of the pieces taken, in order
 * @param crowns whether a man becomes a king
 */
public record Move(List<Integer> path, List<Integer> victims, boolean crowns) {
  /** Keeps copies of the lists. */
  public Move {
    path = List.copyOf(path);
    victims = List.copyOf(victims);
  }

  /** The square that the piece leaves. */
  public int from() {
    return path.getFirst();
  }

  /** The square that the piece ends on. */
  public int to() {
    return path.getLast();
  }

  /** Whether it takes anything. */
  public boolean isCapture() {
    return !victims.isEmpty();
  }

  /** A value that is equal for all routes of the same move. */
  public Object outcome() {
    return List.of(from(), to(), Set.copyOf(victims), crowns);
  }
}
