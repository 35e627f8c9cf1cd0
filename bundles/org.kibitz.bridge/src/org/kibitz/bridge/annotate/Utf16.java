package org.kibitz.bridge.annotate;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteOrder;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Carries UTF-16 to bytes in which ASCII stands for itself, and back. Each 16-bit unit is coded
 * alone, in UTF-8's manner, so that even a stray surrogate returns as it came, which it would not
 * through a character set.
 */
final class Utf16 {
  private static final int BITS = 6;
  private static final int LOW_BITS = (1 << BITS) - 1;
  private static final int FOLLOWER = 0x80;
  private static final int FIRST_OF_TWO = 0xC0;
  private static final int FIRST_OF_THREE = 0xE0;
  private static final int MOST_IN_TWO = 0x7FF;

  private Utf16() {}

  /** The byte order that a text's first two bytes show, by a mark or a zero; else null. */
  static @Nullable ByteOrder order(int first, int second) {
    if (first == 0xFF && second == 0xFE || first > 0 && second == 0) {
      return ByteOrder.LITTLE_ENDIAN;
    }
    return first == 0xFE && second == 0xFF || first == 0 && second > 0
        ? ByteOrder.BIG_ENDIAN
        : null;
  }

  static InputStream narrow(InputStream wide, ByteOrder order) {
    return new InputStream() {
      private int unit;
      private int owed;

      @Override
      public int read() throws IOException {
        if (owed > 0) {
          return FOLLOWER | unit >> BITS * --owed & LOW_BITS;
        }
        int first = wide.read();
        if (first < 0) {
          return first;
        }
        int second = wide.read();
        if (second < 0) {
          throw new IOException("its UTF-16 ends in the middle of a character");
        }
        unit = order == ByteOrder.BIG_ENDIAN ? first << 8 | second : second << 8 | first;
        owed = unit < FOLLOWER ? 0 : unit <= MOST_IN_TWO ? 1 : 2;
        return owed == 0 ? unit : (owed == 1 ? FIRST_OF_TWO : FIRST_OF_THREE) | unit >> BITS * owed;
      }

      // The inherited method swallows a failure that comes after its first byte.
      @Override
      @NonNullByDefault({})
      public int read(byte[] into, int from, int length) throws IOException {
        int count = 0;
        for (int next; count < length && (next = read()) >= 0; ) {
          into[from + count++] = (byte) next;
        }
        return count == 0 && length > 0 ? -1 : count;
      }
    };
  }

  /** Undoes {@link #narrow}, and keeps nothing back once a unit is whole. */
  static OutputStream widen(OutputStream wide, ByteOrder order) {
    return new OutputStream() {
      private int unit;
      private int owed;

      @Override
      public void write(int value) throws IOException {
        int next = value & 0xFF;
        if (owed > 0) {
          unit = unit << BITS | next & LOW_BITS;
          owed--;
        } else {
          owed = next < FOLLOWER ? 0 : next < FIRST_OF_THREE ? 1 : 2;
          unit = owed == 0 ? next : next & LOW_BITS >> owed;
        }
        if (owed == 0) {
          wide.write(order == ByteOrder.BIG_ENDIAN ? unit >> 8 : unit);
          wide.write(order == ByteOrder.BIG_ENDIAN ? unit : unit >> 8);
        }
      }
    };
  }
}
