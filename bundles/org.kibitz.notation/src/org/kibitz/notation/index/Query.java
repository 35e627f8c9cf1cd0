package org.kibitz.notation.index;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A question about the digests of one kind's games. It is immutable; the state of a search is in
 * its sifters.
 *
 * @param <S> its sifter
 */
public interface Query<S extends Query.Sifter> {
  /** What {@link Sifter#sift} answers for a game that is no hit. */
  int MISS = -1;

  /** The highest rank that a hit may have. */
  int MAX_RANK = (1 << 16) - 1;

  /** A new sifter of games that were indexed with these rules; empty if none can be a hit. */
  Optional<S> sifter(String rules);

  /** Sums up the hits that all the sifters of one search have found. */
  default Summary summary(List<S> sifters) {
    return Summary.NONE;
  }

  /** Tests games one after the other, for one thread. */
  interface Sifter {
    /** A key that every hit was given, so that most other games need not be tested. */
    default OptionalLong key() {
      return OptionalLong.empty();
    }

    /** Tests a digest, and returns the ply at which the game should open, or {@link #MISS}. */
    int sift(byte[] digest, int from, int to);

    /** How much the latest hit is worth looking at, such as the rating of its players. */
    default int rank() {
      return 0;
    }
  }
}
