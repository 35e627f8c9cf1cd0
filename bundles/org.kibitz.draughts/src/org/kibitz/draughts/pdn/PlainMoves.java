package org.kibitz.draughts.pdn;

import org.kibitz.notation.io.Bytes;

/**
 * The lexer's fast lane: reads on, a word of eight bytes at a time, for as long as there are only
 * move numbers and moves such as 32-28 or c3-d4, as most of a file is.
 */
final class PlainMoves {
  private static final long ONES = 0x0101010101010101L;

  // Texts as words, whose first byte is the lowest.
  private static final long MOVE = 0x2030302D3030L; // "00-00 "
  private static final long MOVE_DIGITS = 0x0F0F000F0FL;
  private static final long MOVE_FIXED = 0xFFF0F000F0F0L;
  private static final int MOVE_BYTES = 6;
  private static final long NUMBER = 0x202E3030L; // "00. "
  private static final long NUMBER_DIGITS = 0x0F0FL;
  private static final long NUMBER_FIXED = 0xFFFFF0F0L;
  private static final int NUMBER_BYTES = 4;

  private PlainMoves() {}

  /**
   * Adds moves to a text, and returns where something else begins.
   *
   * @param lastLanding the code of the square where the move before ended, or -1
   */
  static int read(MoveText text, int from, int stop, int lastLanding) {
    byte[] bytes = text.bytes;
    int landed = lastLanding;
    int at = from;
    while (at < stop) {
      long word = Bytes.word(bytes, at);
      if (fits(word ^ NUMBER, NUMBER_DIGITS, NUMBER_FIXED)) {
        at += NUMBER_BYTES;
        word = Bytes.word(bytes, at);
      }
      int sign = (int) word >> 16 & 0xFF;
      if (fits(word ^ MOVE, MOVE_DIGITS, MOVE_FIXED) && at < stop) {
        long pairs = (word & MOVE_DIGITS) * 10 + ((word & MOVE_DIGITS) >> 8);
        int origin = (int) pairs & 0xFF;
        int target = (int) (pairs >> 24) & 0xFF;
        if (!isPlain(origin, sign, target, landed)) {
          break;
        }
        text.addMove(origin, target, sign, at);
        landed = target;
        at += MOVE_BYTES;
      } else {
        int size = text.size;
        int length = at < stop ? other(text, word, at, landed) : 0;
        if (length == 0) {
          break;
        }
        landed = text.size == size ? landed : text.to(size);
        at += length;
      }
    }
    return at;
  }

  /** Whether a word, less its pattern, is 0 in the fixed places and up to 9 in those of digits. */
  private static boolean fits(long difference, long digits, long fixed) {
    return ((difference | difference + (digits & 6 * ONES)) & fixed) == 0;
  }

  /** A small sum is a result, and a start where the last move landed is that move's next hop. */
  private static boolean isPlain(int origin, int sign, int target, int landed) {
    return (sign - '-') * (sign - 'x') == 0
        && origin != 0
        && origin + target > 2
        && origin != landed;
  }

  /** Reads a space, or a number or move of another length; returns the bytes read, if any. */
  private static int other(MoveText text, long word, int at, int landed) {
    if ((word & 0xFF) <= ' ') {
      return 1;
    }
    // Each digit becomes its value, and each other byte gets its high bit set.
    long values = word ^ '0' * ONES;
    long others = ((values & 0x7F * ONES) + (0x80 - 10) * ONES | values) & 0x80 * ONES;
    int signBit = Long.numberOfTrailingZeros(others) & -Byte.SIZE;
    if (signBit == 0) {
      return lettered(text, word, at, landed);
    }
    int sign = byteAt(word, signBit);
    if (sign == '.' && signBit <= 3 * Byte.SIZE) {
      return (signBit >> 3) + (byteAt(word, signBit + Byte.SIZE) == ' ' ? 2 : 1);
    }
    int endBit = Long.numberOfTrailingZeros(others & others - 1) & -Byte.SIZE;
    int targetBits = endBit - signBit - Byte.SIZE;
    int origin = number(values, signBit);
    int target = number(values >>> signBit + Byte.SIZE, targetBits);
    boolean shortSquares = (signBit - Byte.SIZE | targetBits - Byte.SIZE) >>> 4 == 0;
    if (!shortSquares || byteAt(word, endBit) > ' ' || !isPlain(origin, sign, target, landed)) {
      return 0;
    }
    text.addMove(origin, target, sign, at);
    return (endBit >> 3) + 1;
  }

  private static int lettered(MoveText text, long word, int at, int landed) {
    int origin = square(word);
    int sign = byteAt(word, 2 * Byte.SIZE);
    int target = square(word >> 3 * Byte.SIZE);
    if ((origin | target) < 0
        || byteAt(word, 5 * Byte.SIZE) > ' '
        || !isPlain(origin, sign == ':' ? 'x' : sign, target, landed)) {
      return 0;
    }
    text.addMove(origin, target, sign, at);
    return MOVE_BYTES;
  }

  /** The code of the square that a word's first two bytes name, or -1. */
  private static int square(long word) {
    int file = byteAt(word, 0) - 'a';
    int rank = byteAt(word, Byte.SIZE) - '0';
    return (file | rank | 'l' - 'a' - file | 9 - rank) < 0 ? -1 : SquareCode.lettered(file, rank);
  }

  /** The value of the one or two digits in a word's lowest bits. */
  private static int number(long values, int bits) {
    int pair = (int) values << 2 * Byte.SIZE - bits;
    return 10 * (pair & 0xF) + (pair >> Byte.SIZE & 0xF);
  }

  private static int byteAt(long word, int bit) {
    return (int) (word >>> bit) & 0xFF;
  }
}
