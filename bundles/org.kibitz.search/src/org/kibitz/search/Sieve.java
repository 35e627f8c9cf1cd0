package org.kibitz.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.kibitz.notation.io.Bytes;

/**
 * Rules out the games of a block that were not given a key. Each game has a Bloom filter of a few
 * longs, in which a key sets bits of one long only. The longs are stored column by column, so a
 * search reads eight bytes of a game, and tests the digests of the few in a hundred that pass.
 */
final class Sieve {
  private static final int BITS_PER_KEY = 12;
  private static final int BITS_SET = 4;

  /** Games with more keys than these hold pass more often, which costs time alone. */
  private static final int MAX_COLUMNS = 48;

  private long[] keys = new long[1024];
  private int size;
  private final int[] ends = new int[Block.MAX_GAMES];
  private int games;

  void add(long key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
    }
    keys[size++] = key;
  }

  void endGame() {
    ends[games++] = size;
  }

  /** The columns to store; none if no game has a key. */
  List<byte[]> columns() {
    long wanted = Math.ceilDiv((long) size * BITS_PER_KEY, games * Long.SIZE);
    long[][] filters = new long[(int) Math.min(wanted, MAX_COLUMNS)][games];
    for (int game = 0, at = 0; game < games; game++) {
      for (; at < ends[game]; at++) {
        filters[column(keys[at], filters.length)][game] |= bits(keys[at]);
      }
    }
    var columns = new ArrayList<byte[]>();
    for (long[] filter : filters) {
      var bytes = ByteBuffer.allocate(games * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asLongBuffer().put(filter);
      columns.add(bytes.array());
    }
    return columns;
  }

  /** Keeps those of the first {@code count} games that may have a key, and returns how many. */
  static int sift(Block block, long key, int[] games, int count) throws IOException {
    int columns = block.head().sieveColumns();
    if (columns == 0) {
      return 0;
    }
    ByteBuffer filters = block.field(Fields.sieve(column(key, columns)));
    byte[] bytes = filters.array();
    int start = filters.arrayOffset();
    long bits = bits(key);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      games[kept] = games[i];
      kept += (Bytes.word(bytes, start + games[i] * Long.BYTES) & bits) == bits ? 1 : 0;
    }
    return kept;
  }

  private static int column(long key, int columns) {
    return (int) ((key >>> Integer.SIZE) * columns >>> Integer.SIZE);
  }

  private static long bits(long key) {
    long bits = 0;
    for (int i = 0; i < BITS_SET; i++) {
      // A shift of a long uses the lowest six bits of its distance.
      bits |= 1L << (key >>> 6 * i);
    }
    return bits;
  }
}
