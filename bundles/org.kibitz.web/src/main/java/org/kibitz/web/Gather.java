package org.kibitz.web;

/**
 * Stands in for the solver's class of this name, since WebAssembly has no instructions that gather
 * and scatter bits. It takes a byte at a time, through tables.
 */
final class Gather {
  private static final int BYTE = 0xFF;

  /** By a byte of the mask and then of the bits. */
  private static final byte[] PACKED = new byte[1 << Short.SIZE];

  private static final byte[] SPREAD = new byte[1 << Short.SIZE];

  static {
    for (int mask = 0; mask <= BYTE; mask++) {
      int subset = 0;
      // A mask's subsets come in the order of their packed values.
      for (int packed = 0; packed <= BYTE; packed++) {
        PACKED[mask << Byte.SIZE | subset] = (byte) (packed & (1 << Integer.bitCount(mask)) - 1);
        SPREAD[mask << Byte.SIZE | packed] = (byte) subset;
        subset = subset - mask & mask;
      }
    }
  }

  private Gather() {}

  static long compress(long bits, long mask) {
    byte[] table = PACKED;
    long chosen = bits & mask;
    long result = 0;
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      int part = (int) (mask >>> shift) & BYTE;
      result =
          result << Integer.bitCount(part)
              | table[part << Byte.SIZE | (int) (chosen >>> shift) & BYTE] & BYTE;
    }
    return result;
  }

  static long expand(long bits, long mask) {
    byte[] table = SPREAD;
    long left = bits;
    long result = 0;
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      int part = (int) (mask >>> shift) & BYTE;
      result |= (long) (table[part << Byte.SIZE | (int) left & BYTE] & BYTE) << shift;
      left >>>= Integer.bitCount(part);
    }
    return result;
  }
}
