package org.kibitz.notation.table;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.kibitz.notation.io.Bytes;

/**
 * The distinct texts of a column, as UTF-8, each with a small number; 0 is the empty text. One
 * thread adds; others read the numbers that it has published.
 */
final class TextPool {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  /** What a text takes besides its bytes: an array's header and padding, and room in the tables. */
  private static final int OVERHEAD_BYTES = 40;

  /** Differs from run to run, so that no file can be made of texts that all collide. */
  private final long salt = System.nanoTime();

  private volatile byte[][] texts = {{}, {}};
  private volatile int size = 1;
  private int[] slots = new int[4];
  private long bytesHeld;

  int size() {
    return size;
  }

  long bytesHeld() {
    return bytesHeld;
  }

  String text(int id) {
    return new String(texts[id], StandardCharsets.UTF_8);
  }

  int intern(byte[] bytes, int from, int to) {
    if (from == to) {
      return 0;
    }
    byte[][] known = texts;
    int mask = slots.length - 1;
    int slot = hash(bytes, from, to) & mask;
    for (int id; (id = slots[slot]) != 0; slot = (slot + 1) & mask) {
      if (Arrays.equals(known[id], 0, known[id].length, bytes, from, to)) {
        return id;
      }
    }
    return add(slot, Arrays.copyOfRange(bytes, from, to));
  }

  private int add(int slot, byte[] text) {
    int id = size;
    if (id == texts.length) {
      texts = Arrays.copyOf(texts, 2 * id);
    }
    texts[id] = text;
    slots[slot] = id;
    bytesHeld += text.length + OVERHEAD_BYTES;
    size = id + 1;
    if (2 * size > slots.length) {
      rehash();
    }
    return id;
  }

  private void rehash() {
    slots = new int[2 * slots.length];
    int mask = slots.length - 1;
    for (int id = 1; id < size; id++) {
      int slot = hash(texts[id], 0, texts[id].length) & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = id;
    }
  }

  private int hash(byte[] bytes, int from, int to) {
    long hash = salt + to - from;
    if (to - from < Long.BYTES) {
      for (int at = from; at < to; at++) {
        hash = Long.rotateLeft(hash, Byte.SIZE) ^ bytes[at];
      }
    } else {
      for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
        hash = mix(hash ^ Bytes.word(bytes, at));
      }
      hash ^= Bytes.word(bytes, to - Long.BYTES);
    }
    return (int) mix(mix(hash));
  }

  private static long mix(long value) {
    long product = value * MULTIPLIER;
    return product ^ product >>> Integer.SIZE;
  }
}
