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

  /** Patterns are kept in pages, since growing one large array would hold up a cancellation. */
  private static final int PAGE_WORDS = 1 << 16;

  /** The table is no larger than this, whatever the limit on memory. */
  private static final long MAX_WORDS = 1 << 30;

  private final Owners owners;
  private final Demotion demotion;
  private final int maxSlotWords;

  /** Pairs of a key and its list: the list's page and start in 16 bits each, then its end. */
  private long[] slots = new long[FIRST_SLOT_WORDS];

  /** Only this much of the slots is in use, so that easy deals stay in the processor's cache. */
  private int slotWords = FIRST_SLOT_WORDS;

  private int lists;

  /** Each list has room for a power of two of patterns, and moves to the end when it is full. */
  private final long[][] pages;

  private int lastPage;

  /** How much of the last page is taken. */
  private int used;

  PatternTable(Owners owners, long maxBytes) {
    this.owners = owners;
    demotion = new Demotion(owners);
    long words = Math.min(maxBytes / Long.BYTES, MAX_WORDS);
    maxSlotWords = (int) (words / 4);
    pages = new long[(int) Math.max(1, words / 8 * 5 / PAGE_WORDS)][];
    pages[0] = new long[PAGE_WORDS];
  }

  void clear() {
    Arrays.fill(slots, 0, slotWords, 0);
    slotWords = FIRST_SLOT_WORDS;
    lists = 0;
    lastPage = 0;
    used = 0;
  }

  /** A proof for the leader's side whose pattern this position matches, or {@link Proof#NONE}. */
  long find(long live, long shape, int leader, int need) {
    long list = slots[slotOf(key(shape, leader)) + 1];
    long told = told(live);
    long northEast = Gather.compress(owners.northEast, told) | target(need);
    long northSouth = Gather.compress(owners.northSouth, told);
    long[] words = page(list);
    for (int at = start(list); at < (int) list; at += WORDS) {
      long differing = northEast ^ words[at + NORTH_EAST] | northSouth ^ words[at + NORTH_SOUTH];
      if ((differing & words[at + MASK]) == 0) {
        return unpacked(words[at + PROOF], live);
      }
    }
    return Proof.NONE;
  }

  /** A proof for a position in which the failing side had higher cards, or {@link Proof#NONE}. */
  long findByDemotion(Layout layout) {
    long list = slots[slotOf(key(layout.shape, layout.seat)) + 1];
    long[] words = page(list);
    long present = Gather.compress(owners.northSouth, told(layout.live));
    long target = target(layout.need);
    long eastWestLead = -(layout.seat & 1);
    for (int at = start(list); at < (int) list; at += WORDS) {
      long mask = words[at + MASK];
      // A quick test: read as a number, the succeeding side's cards cannot have become less.
      long flip = words[at + PROOF] >> 63 ^ ~eastWestLead;
      if (((present ^ flip) & mask & CARDS)
          >= ((words[at + NORTH_SOUTH] ^ flip) & mask & CARDS | mask & target)) {
        long carried = carry(words, at, layout.live, flip != 0);
        if (carried != Proof.NONE) {
          return carried;
        }
      }
    }
    return Proof.NONE;
  }

  private long carry(long[] words, int at, long live, boolean northSouthFail) {
    long told = told(live);
    long proof = unpacked(words[at + PROOF], live);
    long marks = Proof.marks(proof);
    if ((marks & ~told) != 0) {
      return Proof.NONE;
    }
    long carried =
        demotion.carry(
            live,
            marks,
            Gather.expand(words[at + NORTH_EAST], told),
            Gather.expand(words[at + NORTH_SOUTH], told),
            northSouthFail);
    return carried == Proof.NONE ? carried : proof ^ marks | carried;
  }

  /** Adds a proof. A full table is emptied first. */
  void store(Layout layout, long proof) {
    long told = told(layout.live);
    long cards = Gather.compress(Suits.fromLowest(Proof.marks(proof)), told);
    long unanswered = Proof.succeeds(proof) ? -target(layout.need + 1) : target(layout.need) - 1;
    long list = lengthen(key(layout.shape, layout.seat));
    long[] words = page(list);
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
    words[at + PROOF] = Gather.compress(proof, layout.live | Proof.WANTS) | proof & Proof.SUCCESS;
  }

  private static long unpacked(long proof, long live) {
    return Gather.expand(proof, live | Proof.WANTS) | proof & Proof.SUCCESS;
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
    return (char) (list >>> 32);
  }

  private long[] page(long list) {
    return pages[(int) (list >>> 48)];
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
    int length = (int) list - start(list);
    if ((length & length - 1) == 0) {
      int room = Math.max(WORDS, 2 * length);
      if (used + room > PAGE_WORDS || isCrowded()) {
        makeRoom(room);
        return lengthen(key);
      }
      long[] from = page(list);
      long[] to = pages[lastPage];
      for (int word = 0; word < length; word++) {
        to[used + word] = from[start(list) + word];
      }
      list = (long) lastPage << 48 | (long) used << 32 | used + length;
      used += room;
      lists += length == 0 ? 1 : 0;
      slots[slot] = key;
    }
    slots[slot + 1] = list + WORDS;
    return list + WORDS;
  }

  /** Sparse slots make for quick look-ups, but forgetting is worse than a few collisions. */
  private boolean isCrowded() {
    return lists > slotWords / 8 * (slotsMayGrow() ? 1 : 3);
  }

  private boolean slotsMayGrow() {
    return slotWords <= maxSlotWords / 2;
  }

  private void makeRoom(int room) {
    if (isCrowded() && slotsMayGrow()) {
      doubleSlots();
    } else if (isCrowded() || room > PAGE_WORDS || lastPage == pages.length - 1) {
      clear();
    } else {
      lastPage++;
      used = 0;
      if (pages[lastPage] == null) {
        pages[lastPage] = new long[PAGE_WORDS];
      }
    }
  }

  private void doubleSlots() {
    long[] old = slots;
    int oldWords = slotWords;
    slotWords *= 2;
    if (slotWords > old.length) {
      slots = new long[slotWords];
    } else {
      old = Arrays.copyOf(slots, oldWords);
      Arrays.fill(slots, 0, oldWords, 0);
    }
    for (int from = 0; from < oldWords; from += 2) {
      if (old[from] != 0) {
        int to = slotOf(old[from]);
        slots[to] = old[from];
        slots[to + 1] = old[from + 1];
      }
    }
  }
}
