package org.kibitz.bridge.solver.search;

import java.util.Arrays;

/**
 * The proofs of positions between tricks, for one strain.
 *
 * <p>A hash table leads from the suit lengths and the leader to a list of patterns, the most
 * general first. A pattern names the owners of each suit's cards from the top down to the lowest
 * mark, counting only live cards, and says which targets its proof answers.
 */
final class PatternTable {
  // The words of a pattern. Each has a bit for every live card, packed at the low end.
  private static final int MASK = 0;
  private static final int NORTH_EAST = 1;
  private static final int NORTH_SOUTH = 2;
  private static final int PROOF = 3;
  private static final int WORDS = 4;

  /** Above its cards, a mask has a bit for each target that the pattern does not answer. */
  private static final int CARD_BITS = 49;

  private static final long CARDS = (1L << CARD_BITS) - 1;
  private static final int FIRST_SLOT_WORDS = 1 << 15;
  private static final int FIRST_PATTERN_WORDS = 1 << 15;

  /** No array of patterns can be longer, whatever the limit on memory. */
  private static final long MAX_WORDS = 1 << 30;

  private final Owners owners;
  private final Demotion demotion;
  private final int maxSlotWords;
  private final int maxPatternWords;

  /** Pairs of a key and its list: the list's start in the high half, its end in the low. */
  private long[] slots = new long[FIRST_SLOT_WORDS];

  /** Only this much of the slots is in use, so that easy deals stay in the processor's cache. */
  private int slotWords = FIRST_SLOT_WORDS;

  private int lists;

  /** Each list has room for a power of two of patterns, and moves to the end when it is full. */
  private long[] patterns = new long[FIRST_PATTERN_WORDS];

  private int used;

  PatternTable(Owners owners, long maxBytes) {
    this.owners = owners;
    demotion = new Demotion(owners);
    long words = Math.min(maxBytes / Long.BYTES, MAX_WORDS);
    maxSlotWords = (int) (words / 4);
    maxPatternWords = (int) (words / 8 * 5);
  }

  void clear() {
    Arrays.fill(slots, 0, slotWords, 0);
    slotWords = FIRST_SLOT_WORDS;
    lists = 0;
    used = 0;
  }

  /** A proof for the leader's side whose pattern this position matches, or {@link Proof#NONE}. */
  long find(long live, long shape, int leader, int need) {
    long list = slots[slotOf(key(shape, leader)) + 1];
    long told = told(live);
    long northEast = Gather.compress(owners.northEast, told) | target(need);
    long northSouth = Gather.compress(owners.northSouth, told);
    long[] words = patterns;
    for (int at = start(list); at < (int) list; at += WORDS) {
      long differing = northEast ^ words[at + NORTH_EAST] | northSouth ^ words[at + NORTH_SOUTH];
      if ((differing & words[at + MASK]) == 0) {
        return Gather.expand(words[at + PROOF], live) | words[at + PROOF] & Proof.SUCCESS;
      }
    }
    return Proof.NONE;
  }

  /** A proof for a position in which the failing side had higher cards, or {@link Proof#NONE}. */
  long findByDemotion(Layout layout) {
    long list = slots[slotOf(key(layout.shape, layout.seat)) + 1];
    long present = Gather.compress(owners.northSouth, told(layout.live));
    long target = target(layout.need);
    long eastWestLead = -(layout.seat & 1);
    for (int at = start(list); at < (int) list; at += WORDS) {
      long mask = patterns[at + MASK];
      // A quick test: read as a number, the succeeding side's cards cannot have become less.
      long flip = patterns[at + PROOF] >> 63 ^ ~eastWestLead;
      if (((present ^ flip) & mask & CARDS)
          >= ((patterns[at + NORTH_SOUTH] ^ flip) & mask & CARDS | mask & target)) {
        long carried = carry(at, layout.live, flip != 0);
        if (carried != Proof.NONE) {
          return carried | patterns[at + PROOF] & Proof.SUCCESS;
        }
      }
    }
    return Proof.NONE;
  }

  private long carry(int at, long live, boolean northSouthFail) {
    long told = told(live);
    long marks = Gather.expand(patterns[at + PROOF], live);
    return (marks & ~told) != 0
        ? Proof.NONE
        : demotion.carry(
            live,
            marks,
            Gather.expand(patterns[at + NORTH_EAST], told),
            Gather.expand(patterns[at + NORTH_SOUTH], told),
            northSouthFail);
  }

  /** Adds a proof. A full table is emptied first. */
  void store(Layout layout, long proof) {
    long told = told(layout.live);
    long cards = Gather.compress(Suits.fromLowest(Proof.marks(proof)), told);
    long unanswered = Proof.succeeds(proof) ? -target(layout.need + 1) : target(layout.need) - 1;
    long list = lengthen(key(layout.shape, layout.seat));
    long[] words = patterns;
    int at = (int) list - WORDS;
    for (;
        at > start(list) && Long.bitCount(words[at - WORDS + MASK] & CARDS) >= Long.bitCount(cards);
        at -= WORDS) {
      for (int word = 0; word < WORDS; word++) {
        words[at + word] = words[at - WORDS + word];
      }
    }
    words[at + MASK] = cards | unanswered & ~CARDS;
    words[at + NORTH_EAST] = Gather.compress(owners.northEast, told) & cards;
    words[at + NORTH_SOUTH] = Gather.compress(owners.northSouth, told) & cards;
    words[at + PROOF] = Gather.compress(proof, layout.live) | proof & Proof.SUCCESS;
  }

  /** The cards whose owners a pattern may name. The lengths give the owner of a suit's last. */
  private static long told(long live) {
    return Suits.withoutLowest(live);
  }

  private static long target(int need) {
    return 1L << CARD_BITS + need;
  }

  /** The hands are equally long, so one length can make way for the leader. Never zero. */
  private static long key(long shape, int leader) {
    return shape << 4 | 4 | leader;
  }

  private static int start(long list) {
    return (int) (list >>> 32);
  }

  private int slotOf(long key) {
    long[] table = slots;
    int mask = slotWords - 2;
    int slot = (int) (key * 0x9E37_79B9_7F4A_7C15L >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (table[slot] != key && table[slot] != 0) {
      slot = slot + 2 & mask;
    }
    return slot;
  }

  /** Makes a key's list one pattern longer, and returns it. */
  private long lengthen(long key) {
    int slot = slotOf(key);
    long list = slots[slot + 1];
    int start = start(list);
    int length = (int) list - start;
    if ((length & length - 1) == 0) {
      int room = Math.max(WORDS, 2 * length);
      if (used + room > patterns.length || isCrowded()) {
        makeRoom(room);
        return lengthen(key);
      }
      for (int word = 0; word < length; word++) {
        patterns[used + word] = patterns[start + word];
      }
      start = used;
      used += room;
      lists += length == 0 ? 1 : 0;
      slots[slot] = key;
    }
    slots[slot + 1] = (long) start << 32 | start + length + WORDS;
    return slots[slot + 1];
  }

  /** Sparse slots make for quick look-ups, but forgetting is worse than a few collisions. */
  private boolean isCrowded() {
    return lists > slotWords / 8 * (slotsMayGrow() ? 1 : 3);
  }

  private boolean slotsMayGrow() {
    return slotWords <= maxSlotWords / 2;
  }

  private void makeRoom(int room) {
    if (used + room > patterns.length && patterns.length < maxPatternWords) {
      patterns = Arrays.copyOf(patterns, (int) Math.min(4L * patterns.length, maxPatternWords));
    } else if (isCrowded() && slotsMayGrow()) {
      long[] old = Arrays.copyOf(slots, slotWords);
      Arrays.fill(slots, 0, slotWords, 0);
      slotWords *= 2;
      slots = slotWords > slots.length ? new long[slotWords] : slots;
      for (int from = 0; from < old.length; from += 2) {
        if (old[from] != 0) {
          int to = slotOf(old[from]);
          slots[to] = old[from];
          slots[to + 1] = old[from + 1];
        }
      }
    } else {
      clear();
    }
  }
}
