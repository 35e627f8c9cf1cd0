package org.kibitz.bridge.pbn;

/**
 * Tests eight bytes at once. A word has its first byte lowest, and a test sets the high bit of each
 * byte that passes.
 */
final class Words {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = ONES << 7;

  private Words() {}

  /** The bytes below an ASCII character, and those that are not ASCII. */
  static long outside(long word, int first) {
    return (~((word | HIGH_BITS) - ONES * first) | word) & HIGH_BITS;
  }

  /** The bytes that equal an ASCII character. */
  static long equal(long word, int letter) {
    long difference = word ^ ONES * letter;
    return ~((difference & ~HIGH_BITS) + ~HIGH_BITS | difference) & HIGH_BITS;
  }

  /** The bytes that are {@code [}, an opening brace or {@code ;}, and a few rare ones besides. */
  static long openers(long word) {
    return equal(word & ONES * 0x1F, '[' & 0x1F);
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
