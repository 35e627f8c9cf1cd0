package org.kibitz.bridge.pbn;

import org.kibitz.notation.io.Bytes;

/** The tests of eight bytes at once that PBN needs beside {@link Bytes#matches}, in its manner. */
final class Words {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = ONES << 7;

  private Words() {}

  /** The bytes below an ASCII character, and those that are not ASCII. */
  static long outside(long word, int first) {
    return (~((word | HIGH_BITS) - ONES * first) | word) & HIGH_BITS;
  }

  /** The bytes that are {@code [}, an opening brace or {@code ;}, and a few rare ones besides. */
  static long openers(long word) {
    return Bytes.matches(word & ONES * 0x1F, (char) ('[' & 0x1F));
  }

  /** The place of the first byte that passed, or 8. */
  static int first(long passed) {
    return Long.numberOfTrailingZeros(passed) >>> 3;
  }

  /** All bits up to the first byte that passed, and that byte's; every bit if none did. */
  static long through(long passed) {
    return passed ^ passed - 1;
  }
}
