package org.kibitz.notation.io;

import java.io.IOException;
import java.util.Arrays;

/** Finds the line of a place in a source, remembering the line at which each block starts. */
final class LineIndex {
  private static final int BLOCK_BYTES = 1 << 16;

  private int[] firstLines = {1};
  private int known = 1;

  synchronized int line(Source.Access access, long offset) throws IOException {
    int block = (int) (offset / BLOCK_BYTES);
    byte[] buffer = new byte[(int) Math.min(offset, BLOCK_BYTES) + 1];
    if (block >= firstLines.length) {
      firstLines = Arrays.copyOf(firstLines, 2 * block);
    }
    for (; known <= block; known++) {
      firstLines[known] = lineWithin(access, known - 1, BLOCK_BYTES, buffer);
    }
    return lineWithin(access, block, (int) (offset % BLOCK_BYTES), buffer);
  }

  private int lineWithin(Source.Access access, int block, int length, byte[] buffer)
      throws IOException {
    // The byte before the block may be the first half of a CR LF.
    int before = block == 0 ? 0 : 1;
    access.readFully((long) block * BLOCK_BYTES - before, buffer, 0, before + length);
    boolean afterReturn = before == 1 && buffer[0] == '\r';
    return firstLines[block] + Bytes.lineEnds(buffer, before, before + length, afterReturn);
  }
}
