package org.kibitz.bridge.solver.search;

import java.util.Arrays;

/**
 * What is known of positions between tricks, for one strain.
 *
 * <p>A hash table leads from a shape (the sixteen suit lengths and the leader) to a list of
 * patterns. A pattern names the owners of the top cards of each suit, and answers some targets for
 * every position of that shape in which they are the same.
 */
final class PatternTable {
  /** A pattern is a mask and the two bits of each card's owner. */
  private static final int WORDS = 3;

  /** The cards take the low bits of a word; above them is a bit for each target. */
  private static final int CARD_BITS = 48;

  private static final long CARDS = (1L << CARD_BITS) - 1;
  private static final long TARGETS = 0x3FFFL << CARD_BITS;
  private static final int FIRST_SLOTS = 1 << 12;
  private static final int FIRST_WORDS = 1 << 14;

  private final long maxWords;

  /** Pairs of a shape and its list: the list's start in the high half, its end in the low. */
  private long[] slots = new long[2 * FIRST_SLOTS];

  private int slotMask = 2 * FIRST_SLOTS - 2;
  private int shapes;
  private long[] patterns = new long[FIRST_WORDS];
  private int used;

  PatternTable(long maxBytes) {
    maxWords = maxBytes / Long.BYTES;
  }

  void clear() {
    Arrays.fill(slots, 0, slotMask + 2, 0);
    slotMask = 2 * FIRST_SLOTS - 2;
    shapes = 0;
    used = 0;
  }

  /** The bit that asks for a number of tricks; it goes with the first owner word. */
  static long target(int need) {
    return 1L << CARD_BITS + need;
  }

  private int slotOf(long shape) {
    long[] table = slots;
    int slot = (int) (shape * 0x9E37_79B9_7F4A_7C15L >>> 40) & slotMask;
    while (table[slot] != shape && table[slot] != 0) {
      slot = slot + 2 & slotMask;
    }
    return slot;
  }

  /** A proof with its cards packed as the owners are, or {@link Proof#NONE}. */
  long find(long shape, long first, long second) {
    long list = slots[slotOf(shape) + 1];
    long[] words = patterns;
    for (int at = (int) (list >>> 32), end = (int) list; at < end; at += WORDS) {
      if (((first ^ words[at + 1] | second ^ words[at + 2]) & words[at]) == 0) {
        return words[at] & CARDS | words[at + 1] & Proof.SUCCESS;
      }
    }
    return Proof.NONE;
  }

  void store(long shape, long first, long second, long cards, boolean success, int need) {
    long mask = cards | TARGETS & (success ? -target(need + 1) : target(need) - 1);
    long sign = success ? Proof.SUCCESS : 0;
    if (!hasRoom(shape)) {
      clear();
    }
    int slot = slotOf(shape);
    long list = slots[slot + 1];
    int start = (int) (list >>> 32);
    int end = (int) list;
    int count = (end - start) / WORDS;
    if (list == 0) {
      slots[slot] = shape;
      shapes++;
    }
    if ((count & count - 1) == 0) {
      System.arraycopy(patterns, start, patterns, used, end - start);
      start = used;
      end = start + count * WORDS;
      used += Math.max(1, 2 * count) * WORDS;
    }
    int at = end;
    int weight = Long.bitCount(cards);
    while (at > start && Long.bitCount(patterns[at - WORDS] & CARDS) >= weight) {
      patterns[at] = patterns[at - WORDS];
      patterns[at + 1] = patterns[at - WORDS + 1];
      patterns[at + 2] = patterns[at - WORDS + 2];
      at -= WORDS;
    }
    patterns[at] = mask;
    patterns[at + 1] = first & cards | sign;
    patterns[at + 2] = second & cards;
    slots[slot + 1] = (long) start << 32 | end + WORDS;
  }

  private boolean hasRoom(long shape) {
    long list = slots[slotOf(shape) + 1];
    if (used + 2 * ((int) list - (int) (list >>> 32)) + WORDS > patterns.length) {
      int length = (int) Math.min(4L * patterns.length, maxWords * 3 / 4);
      if (length <= patterns.length) {
        return false;
      }
      patterns = Arrays.copyOf(patterns, length);
    }
    if (4 * shapes > slotMask) {
      int length = 2 * (slotMask + 2);
      if (length > maxWords / 4) {
        return false;
      }
      long[] old = Arrays.copyOf(slots, slotMask + 2);
      slots = new long[length];
      slotMask = length - 2;
      for (int from = 0; from < old.length; from += 2) {
        if (old[from] != 0) {
          int to = slotOf(old[from]);
          slots[to] = old[from];
          slots[to + 1] = old[from + 1];
        }
      }
    }
    return true;
  }
}
