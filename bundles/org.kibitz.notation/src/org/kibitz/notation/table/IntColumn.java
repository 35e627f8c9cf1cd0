package org.kibitz.notation.table;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Ints by row, in chunks that are made when first given a value other than zero. One thread writes;
 * others read the rows that it has published.
 */
final class IntColumn {
  private static final int CHUNK_BITS = 9;
  private static final int CHUNK_ROWS = 1 << CHUNK_BITS;

  private volatile int[] @Nullable [] chunks = new int[1][];

  private int made;

  long bytesHeld() {
    return (long) made * CHUNK_ROWS * Integer.BYTES;
  }

  int get(int row) {
    int[] @Nullable [] all = chunks;
    int index = row >>> CHUNK_BITS;
    int[] chunk = index < all.length ? all[index] : null;
    return chunk == null ? 0 : chunk[row & (CHUNK_ROWS - 1)];
  }

  void set(int row, int value) {
    int[] @Nullable [] all = chunks;
    int index = row >>> CHUNK_BITS;
    int[] chunk = index < all.length ? all[index] : null;
    if (chunk == null) {
      if (value == 0) {
        return;
      }
      chunk = new int[CHUNK_ROWS];
      made++;
      all = index < all.length ? all : Arrays.copyOf(all, 2 * index);
      all[index] = chunk;
      chunks = all;
    }
    chunk[row & (CHUNK_ROWS - 1)] = value;
  }
}
