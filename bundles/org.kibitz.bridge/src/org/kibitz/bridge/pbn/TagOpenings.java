package org.kibitz.bridge.pbn;

/** Remembers the number for each way of opening a tag, such as {@code Dealer "}, as two words. */
final class TagOpenings {
  private static final int SLOT_BITS = 8;
  private static final int SLOTS = 1 << SLOT_BITS;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final long[] heads = new long[SLOTS];
  private final long[] tails = new long[SLOTS];

  /** One more than the number; 0 is a free slot. */
  private final short[] ids = new short[SLOTS];

  private int size;

  private int slot(long head, long tail) {
    int slot = (int) ((head + 31 * tail) * SPREAD >>> Long.SIZE - SLOT_BITS);
    while ((heads[slot] != head || tails[slot] != tail) && ids[slot] != 0) {
      slot = slot + 1 & SLOTS - 1;
    }
    return slot;
  }

  /** The number of an opening, or -1. */
  int find(long head, long tail) {
    return ids[slot(head, tail)] - 1;
  }

  /** Remembers an opening, unless the table is too full to stay quick. */
  void put(long head, long tail, int id) {
    if (size < SLOTS / 2) {
      int slot = slot(head, tail);
      heads[slot] = head;
      tails[slot] = tail;
      ids[slot] = (short) (id + 1);
      size++;
    }
  }
}
