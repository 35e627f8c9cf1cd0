package org.kibitz.web;

/**
 * Stands in for the solver's class of this name, since WebAssembly has no instructions that gather
 * and scatter bits. It takes a byte at a time through tables, and is written out without loops,
 * which neither TeaVM nor the browser would unroll.
 */
final class Gather {
  private static final int BYTE = 0xFF;

  /** By a byte of the mask and then one of the bits. */
  private static final char[] PACKED = new char[1 << 16];

  private static final char[] SPREAD = new char[1 << 16];

  // This calls no method, so TeaVM runs it at the start rather than check for it on every use.
  static {
    for (int mask = 0; mask <= BYTE; mask++) {
      int subset = 0;
      int packed = 0;
      // A mask's subsets come round in the order of their packed values.
      for (int bits = 0; bits <= BYTE; bits++) {
        PACKED[mask << 8 | subset] = (char) packed;
        SPREAD[mask << 8 | bits] = (char) subset;
        subset = subset - mask & mask;
        packed = subset == 0 ? 0 : packed + 1;
      }
    }
  }

  private Gather() {}

  static long compress(long bits, long mask) {
    long chosen = bits & mask;
    int lowMask = (int) mask;
    int highMask = (int) (mask >>> 32);
    long low = lowMask == 0 ? 0 : compressHalf((int) chosen, lowMask);
    long high = highMask == 0 ? 0 : compressHalf((int) (chosen >>> 32), highMask);
    return high << Integer.bitCount(lowMask) | low;
  }

  private static long compressHalf(int chosen, int mask) {
    char[] table = PACKED;
    int even = (mask & 0x00FF_00FF) << 8 | chosen & 0x00FF_00FF;
    int odd = mask & 0xFF00_FF00 | chosen >>> 8 & 0x00FF_00FF;
    int packed =
        table[even & 0xFFFF]
            | table[odd & 0xFFFF] << Integer.bitCount(mask << 24)
            | table[even >>> 16] << Integer.bitCount(mask << 16)
            | table[odd >>> 16] << Integer.bitCount(mask << 8);
    return packed & 0xFFFF_FFFFL;
  }

  static long expand(long bits, long mask) {
    int lowMask = (int) mask;
    int highMask = (int) (mask >>> 32);
    long low = lowMask == 0 ? 0 : expandHalf((int) bits, lowMask);
    long high =
        highMask == 0 ? 0 : expandHalf((int) (bits >>> Integer.bitCount(lowMask)), highMask);
    return high << 32 | low;
  }

  private static long expandHalf(int bits, int mask) {
    char[] table = SPREAD;
    int spread =
        table[mask << 8 & 0xFF00 | bits & BYTE]
            | table[mask & 0xFF00 | bits >>> Integer.bitCount(mask << 24) & BYTE] << 8
            | table[mask >>> 8 & 0xFF00 | bits >>> Integer.bitCount(mask << 16) & BYTE] << 16
            | table[mask >>> 16 & 0xFF00 | bits >>> Integer.bitCount(mask << 8) & BYTE] << 24;
    return spread & 0xFFFF_FFFFL;
  }
}
