package org.kibitz.notation.io;

/** Searches byte arrays eight bytes at a time. Each search returns {@code to} if it finds none. */
public final class Bytes {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Bytes() {}

  /** The eight bytes from an index, the first of them lowest. */
  public static long word(byte[] bytes, int at) {
    return Longs.at(bytes, at);
  }

  /** Sets the high bit of exactly those bytes of the word that equal an ASCII character. */
  public static long matches(long word, char wanted) {
    long difference = word ^ (ONES * wanted);
    return ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
  }

  /** The index of the first byte that equals an ASCII character. */
  public static int indexOf(byte[] bytes, int from, int to, char wanted) {
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long found = matches(word(bytes, at), wanted);
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
    while (at < to && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  /** The index of the first byte that is not ASCII. */
  public static int indexOfNonAscii(byte[] bytes, int from, int to) {
    int at = from;
    while (at <= to - Long.BYTES && (word(bytes, at) & HIGH_BITS) == 0) {
      at += Long.BYTES;
    }
    while (at < to && bytes[at] >= 0) {
      at++;
    }
    return at;
  }

  /**
   * Counts the line ends (LF, CR LF or a lone CR) that begin in a range.
   *
   * @param afterReturn whether the byte before the range is a CR
   */
  static int lineEnds(byte[] bytes, int from, int to, boolean afterReturn) {
    int count = 0;
    long carried = afterReturn ? 0x80 : 0;
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long word = word(bytes, at);
      long returns = matches(word, '\r');
      count += Long.bitCount(returns | matches(word, '\n') & ~(returns << Byte.SIZE | carried));
      carried = returns >>> (Long.SIZE - Byte.SIZE);
    }
    for (; at < to; at++) {
      count += bytes[at] == '\r' || bytes[at] == '\n' && carried == 0 ? 1 : 0;
      carried = bytes[at] == '\r' ? 1 : 0;
    }
    return count;
  }
}
