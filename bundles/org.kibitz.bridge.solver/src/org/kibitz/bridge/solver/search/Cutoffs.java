package org.kibitz.bridge.solver.search;

import java.util.Arrays;

/**
 * The card that last succeeded in a similar position. Forgets freely; it only orders the search.
 */
final class Cutoffs {
  private static final int BITS = 15;

  /** A check on the context, above the card's index. */
  private final short[] entries = new short[1 << BITS];

  void clear() {
    Arrays.fill(entries, (short) 0);
  }

  /** A hash of whatever the caller thinks decides the best card. */
  static int context(long cards, long context) {
    return (int) ((cards + context * 0xC2B2_AE3D_27D4_EB4FL) * 0x9E37_79B9_7F4A_7C15L >>> 32);
  }

  /** The card remembered for a context, or none. It may not be legal here. */
  long card(int hash) {
    int entry = entries[hash >>> 32 - BITS];
    return ((entry ^ hash) & 0xFFC0) == 0 ? 1L << entry : 0;
  }

  void remember(int hash, long card) {
    entries[hash >>> 32 - BITS] = (short) (hash & 0xFFC0 | Long.numberOfTrailingZeros(card));
  }
}
