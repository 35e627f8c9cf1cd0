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

  /**
   * How many first bytes of each digest are also kept apart, where they are much quicker to read.
   */
  int HEAD_BYTES = 8;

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

    /**
     * Whether {@link #sift} needs no more of a digest than its first {@link #HEAD_BYTES}, which
     * stand at an index, with zeros after a shorter one.
     */
    default boolean needsOnlyHead(byte[] heads, int from) {
      return false;
    }

    /** Tests a digest, and returns the ply at which the game should open, or {@link #MISS}. */
    int sift(byte[] digest, int from, int to);

    /** How much the latest hit is worth looking at, such as the rating of its players. */
    default int rank() {
      return 0;
    }
  }
}
