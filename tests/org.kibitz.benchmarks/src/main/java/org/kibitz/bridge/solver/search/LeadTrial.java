package org.kibitz.bridge.solver.search;

/**
 * A position in which the leader succeeds, with each lead searched alone from an empty table.
 *
 * @param features for each lead in turn, the weights that it picks
 * @param nodes the size of each lead's search
 * @param successes which leads reached the target
 */
record LeadTrial(short[] features, int[] nodes, boolean[] successes) {
  /** How many weights a lead picks. */
  static final int FEATURES = LeadFeatures.OF_SUIT + LeadFeatures.OF_CARD;

  /** Tries every lead of a layout, with a search that has been dealt its cards. */
  static LeadTrial of(Layout layout, Search search) {
    long rest = Suits.runBottoms(layout.leader, layout.live);
    int[] nodes = new int[Long.bitCount(rest)];
    boolean[] successes = new boolean[nodes.length];
    for (int i = 0; i < nodes.length; i++, rest &= rest - 1) {
      search.forget();
      long before = search.nodes();
      successes[i] =
          search.canTake(layout.live, layout.seat, new long[] {Suits.lowest(rest)}, layout.need);
      nodes[i] = (int) (search.nodes() - before);
    }
    return new LeadTrial(describe(layout), nodes, successes);
  }

  static short[] describe(Layout layout) {
    long leads = Suits.runBottoms(layout.leader, layout.live);
    short[] picked = new short[Long.bitCount(leads) * FEATURES];
    var features = new LeadFeatures();
    int at = 0;
    for (long rest = leads; rest != 0; rest &= rest - 1) {
      features.describeSuit(layout, Suits.of(rest));
      features.describeCard(Suits.lowest(rest));
      for (int weight : features.ofSuit) {
        picked[at++] = (short) weight;
      }
      for (int weight : features.ofCard) {
        picked[at++] = (short) weight;
      }
    }
    return picked;
  }
}
