package org.kibitz.web;

/** Stands in for the class of this name in notation, since TeaVM has no variable handles. */
final class Longs {
  private Longs() {}

  static long at(byte[] bytes, int index) {
    long word = 0;
    for (int at = index + Long.BYTES - 1; at >= index; at--) {
      word = word << Byte.SIZE | bytes[at] & 0xFF;
    }
    return word;
  }
}
