package org.kibitz.bridge.solver.search;

/** Who was dealt each card, in the several forms that the search needs. */
final class Owners {
  /** The whole trump suit, or nothing in no-trumps. */
  long trumps;

  /** The two bits that patterns keep of an owner: the cards of these pairs of seats. */
  long northEast;

  long northSouth;

  private final long[] hands = new long[4];
  private final byte[] seats = new byte[Long.SIZE];

  /** What each card adds to a {@link Layout#shape}. */
  private final long[] units = new long[Long.SIZE];

  /** Whether these hands give no known card to another seat. */
  boolean agreeWith(long[] dealt) {
    long known = hands[0] | hands[1] | hands[2] | hands[3];
    boolean agree = true;
    for (int seat = 0; seat < hands.length; seat++) {
      agree &= (dealt[seat] & known & ~hands[seat]) == 0;
    }
    return agree;
  }

  /** Deals these cards. Any others stay where they were. */
  void deal(long[] dealt) {
    long all = dealt[0] | dealt[1] | dealt[2] | dealt[3];
    for (int seat = 0; seat < hands.length; seat++) {
      hands[seat] = hands[seat] & ~all | dealt[seat];
      for (long rest = dealt[seat]; rest != 0; rest &= rest - 1) {
        int card = Long.numberOfTrailingZeros(rest);
        seats[card] = (byte) seat;
        units[card] = 1L << (card & 48) + 4 * seat;
      }
    }
    northEast = hands[0] | hands[1];
    northSouth = hands[0] | hands[2];
  }

  long hand(int seat) {
    return hands[seat & 3];
  }

  int seatOf(long card) {
    return seats[Long.numberOfTrailingZeros(card)];
  }

  /** The suit lengths of some whole tricks' cards. */
  long shapeOf(long cards) {
    long shape = 0;
    for (long rest = cards; rest != 0; rest &= rest - 1) {
      shape += unit(rest);
    }
    return shape;
  }

  /** As {@link #shapeOf}, for exactly four cards. */
  long shapeOfTrick(long four) {
    long three = four & four - 1;
    long two = three & three - 1;
    return unit(four) + unit(three) + unit(two) + unit(two & two - 1);
  }

  private long unit(long cards) {
    return units[Long.numberOfTrailingZeros(cards)];
  }

  /** Fills in a layout from the cards that are left. */
  void lay(Layout layout, long live, long shape, int leader, int need) {
    layout.live = live;
    layout.shape = shape;
    layout.seat = leader;
    layout.need = need;
    layout.trumps = trumps;
    layout.tricks = Long.bitCount(live) >> 2;
    layout.leader = hand(leader) & live;
    layout.second = hand(leader + 1) & live;
    layout.third = hand(leader + 2) & live;
    layout.fourth = hand(leader + 3) & live;
  }
}
