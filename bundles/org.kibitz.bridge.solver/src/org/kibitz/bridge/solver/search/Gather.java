package org.kibitz.bridge.solver.search;

/**
 * The two bit operations that x86 has as instructions and TeaVM lacks. The web build replaces this
 * class, so nothing else may call {@link Long#compress} or {@link Long#expand}.
 */
final class Gather {
  private Gather() {}

  /** The bits that the mask selects, packed together at the low end. */
  static long compress(long bits, long mask) {
    return Long.compress(bits, mask);
  }

  /** The low bits, spread out over the places that the mask selects. */
  static long expand(long bits, long mask) {
    return Long.expand(bits, mask);
  }
}
