package org.kibitz.draughts.pdn;

import java.util.Arrays;
import org.kibitz.notation.io.Bytes;

/**
 * Finds the bytes that are no part of plain moves and numbers: brackets, comment signs, stars,
 * colons, a dash before a lone small digit, as in a result, and all that is not ASCII. It may find
 * a few others too.
 *
 * <p>A block is marked in one loop without branches, which the compiler turns into vector
 * instructions; the JDK's search for a mismatch uses them too.
 */
final class Signs {
  private static final int BLOCK_WORDS = 512;
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F * ONES;
  private static final long[] UNMARKED = new long[BLOCK_WORDS];

  /** The high bit of each byte of the block that is a sign. */
  private final long[] marks = new long[BLOCK_WORDS];

  private byte[] bytes = {};
  private int limit;
  private int blockStart;
  private int words;

  /** Turns to a buffer, or to new contents of the same one. */
  void reset(byte[] buffer, int end) {
    bytes = buffer;
    limit = end;
    words = 0;
  }

  /** The first sign at or after an index; the limit or more if there is none. */
  int next(int from) {
    for (int at = from; at < limit; at = blockStart + words * Long.BYTES) {
      if (at < blockStart || at >= blockStart + words * Long.BYTES) {
        blockStart = at;
        words = Math.min(BLOCK_WORDS, Math.ceilDiv(limit - at, Long.BYTES));
        mark(bytes, at, marks, words);
      }
      int word = (at - blockStart) >> 3;
      long found = marks[word] & -1L << (at - blockStart) * Byte.SIZE;
      if (found == 0) {
        int ahead = Arrays.mismatch(marks, word + 1, words, UNMARKED, word + 1, words);
        word += 1 + ahead;
        found = ahead < 0 ? 0 : marks[word];
      }
      if (found != 0) {
        return blockStart + word * Long.BYTES + (Long.numberOfTrailingZeros(found) >> 3);
      }
    }
    return limit;
  }

  private static void mark(byte[] bytes, int from, long[] marks, int words) {
    for (int i = 0; i < words; i++) {
      // Adding 0x7F to a byte of seven bits sets the eighth unless the byte is 0.
      long whole = Bytes.word(bytes, from + i * Long.BYTES);
      long word = whole & LOW_BITS;
      long next = Bytes.word(bytes, from + i * Long.BYTES + 1);
      long third = Bytes.word(bytes, from + i * Long.BYTES + 2);
      // The opening brackets, the colon and the semicolon agree in these four bits.
      long noBracket = (word & 0x1E * ONES ^ 0x1A * ONES) + LOW_BITS;
      long noPunctuation = word + (0x80 - '%') * ONES ^ -1L | word + (0x80 - '+') * ONES;
      long noResult =
          (word ^ '-' * ONES | next & 0x7C * ONES ^ '0' * ONES | third & 0x10 * ONES) + LOW_BITS;
      marks[i] = (noBracket & noPunctuation & noResult & (whole ^ -1L) | LOW_BITS) ^ -1L;
    }
  }
}
