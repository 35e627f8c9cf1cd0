package org.kibitz.bridge.solver.search;

/**
 * Describes a lead by a few numbers, each of which picks a weight in {@link LeadWeights}. The order
 * and sizes of the features are the layout of those weights: after any change, train them again.
 */
final class LeadFeatures {
  static final int OF_SUIT = 5;
  static final int OF_CARD = 4;

  /** Any suit when no trumps are left; otherwise a side suit, or trumps. */
  private static final int KINDS = 3;

  // Where each feature's weights start. Each has a part for every kind of suit.
  private static final int LENGTHS = 0;
  private static final int LONG_CARDS = LENGTHS + KINDS * 256;
  private static final int RUFFS = LONG_CARDS + KINDS * 49 * 4;
  private static final int TARGET = RUFFS + KINDS * 81 * 4;
  private static final int TOPS = TARGET + KINDS * 4 * 25;
  private static final int PLACING = TOPS + KINDS * 256;
  private static final int HIGHER = PLACING + KINDS * 64 * 8;
  private static final int OUTCOME = HIGHER + KINDS * 162;
  private static final int SUPPORT = OUTCOME + KINDS * 4 * 2 * 25;
  static final int WEIGHTS = SUPPORT + KINDS * 4 * 2 * 64;

  final int[] ofSuit = new int[OF_SUIT];
  final int[] ofCard = new int[OF_CARD];

  // The suit last described: the four holdings, and what its cards' features share.
  private long own;
  private long second;
  private long third;
  private long fourth;
  private int kind;
  private int target;
  private int topThree;
  private int lengths;

  /** The best cards that another hand could play to the trick, and that hand's place. */
  private long rival;

  private int rivalPlace;

  /** Fills {@link #ofSuit}. */
  void describeSuit(Layout layout, long suit) {
    long trumps = layout.live & layout.trumps;
    own = layout.leader & suit;
    second = layout.second & suit;
    third = layout.third & suit;
    fourth = layout.fourth & suit;
    kind = trumps == 0 ? 0 : suit == layout.trumps ? 2 : 1;
    target = 5 * Math.min(layout.need - 1, 4) + Math.min(layout.tricks - layout.need, 4);
    int ownLength = Long.bitCount(own);
    int secondLength = Long.bitCount(second);
    int thirdLength = Long.bitCount(third);
    int fourthLength = Long.bitCount(fourth);
    int longest = Math.max(secondLength, fourthLength);
    long live = layout.live & suit;
    // The owners of the top four cards, as two bits each.
    int enemyTops = (int) Gather.compress(second | fourth, live) << 4 >>> Long.bitCount(live);
    int farTops = (int) Gather.compress(third | fourth, live) << 4 >>> Long.bitCount(live);
    int topOwner = enemyTops >> 3 | farTops >> 3 << 1;
    topThree = enemyTops >> 1 << 3 | farTops >> 1;
    int ours = 4 * Math.min(ownLength, 3) + Math.min(thirdLength, 3);
    lengths = 4 * ours + Math.min(longest, 3);
    int ruffs =
        27 * ruffIn(layout.leader & trumps, ownLength)
            + 9 * ruffIn(layout.second & trumps, secondLength)
            + 3 * ruffIn(layout.third & trumps, thirdLength)
            + ruffIn(layout.fourth & trumps, fourthLength);
    long ourTrumps = (layout.leader | layout.third) & trumps;
    int control =
        (ourTrumps > (trumps ^ ourTrumps) ? 2 : 0)
            + (2 * Long.bitCount(ourTrumps) > Long.bitCount(trumps) ? 1 : 0);
    ofSuit[0] =
        LENGTHS
            + 256 * kind
            + 16 * ours
            + 4 * Math.min(secondLength, 3)
            + Math.min(fourthLength, 3);
    ofSuit[1] =
        LONG_CARDS
            + 4 * (49 * kind + 7 * excess(ownLength, longest) + excess(thirdLength, longest))
            + topOwner;
    ofSuit[2] = RUFFS + 4 * (81 * kind + ruffs) + control;
    ofSuit[3] = TARGET + 25 * (4 * kind + topOwner) + target;
    ofSuit[4] = TOPS + 256 * kind + 16 * enemyTops + farTops;
    long seconds = layout.contenders(layout.second, suit);
    long thirds = layout.contenders(layout.third, suit);
    rival = Math.max(Math.max(seconds, thirds), layout.contenders(layout.fourth, suit));
    rivalPlace = rival == seconds ? 1 : rival == thirds ? 2 : 3;
  }

  /** Fills {@link #ofCard} for the lowest card of a run in the suit last described. */
  void describeCard(long card) {
    int lowest = (own & card - 1) == 0 ? 1 : 0;
    long others = second | third | fourth;
    long run = Suits.runFrom(card, own, others);
    long above = -card & ~run;
    int outcome = 2 * (4 * kind + (card > rival ? 0 : rivalPlace)) + lowest;
    ofCard[0] =
        PLACING
            + 8 * (64 * kind + topThree)
            + 4 * lowest
            + Math.min(Long.bitCount((own | others) & above), 3);
    ofCard[1] =
        HIGHER
            + 162 * kind
            + 81 * lowest
            + 27 * Math.min(Long.bitCount(run) - 1, 2)
            + 9 * Math.min(Long.bitCount(second & above), 2)
            + 3 * Math.min(Long.bitCount(third & above), 2)
            + Math.min(Long.bitCount(fourth & above), 2);
    ofCard[2] = OUTCOME + 25 * outcome + target;
    ofCard[3] = SUPPORT + 64 * outcome + lengths;
  }

  private static int excess(int length, int enemyLength) {
    return Math.max(0, Math.min(length - enemyLength + 3, 6));
  }

  /** After how many rounds a hand ruffs: 0, 1, or 2 for later or never. */
  private static int ruffIn(long trumps, int length) {
    return Math.min(length + 2 * (int) (trumps - 1 >>> 63), 2);
  }
}
