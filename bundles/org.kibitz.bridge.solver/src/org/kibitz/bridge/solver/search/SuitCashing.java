package org.kibitz.bridge.solver.search;

/**
 * How many tricks a partnership can cash in one suit without losing the lead, worked out on first
 * use for each holding.
 *
 * <p>A holding is the two lengths, the owners of the side's <i>masters</i> (its cards above all of
 * the opponents'), and the rounds that the opponents follow to. The result has a byte for each way
 * of playing the suit, so that adding results adds each way's tricks.
 */
final class SuitCashing {
  /** The leader is still on lead afterwards. */
  static final int STAY = 0;

  /** Partner is on lead afterwards; zero if the suit is no entry. */
  static final int CROSS = 8;

  /** The leader cashes some and keeps the lead; partner, reached in another suit, cashes more. */
  static final int SHARE = 16;

  /** The most masters told apart; any further ones count as small cards. */
  static final int MAX_MASTERS = 6;

  /** The most rounds told apart; the opponents are never exhausted in such a suit. */
  static final int MAX_ROUNDS = 7;

  /** Added to the rounds when an opponent ruffs the round after them. */
  static final int THEN_RUFFED = 8;

  private static final int KNOWN = 1 << 30;
  private static final int MASTERS_SHIFT = 12;

  // Threads may share this: they can only write the same value to the same place.
  private static final int[] RESULTS = new int[2 << MASTERS_SHIFT + MAX_MASTERS];

  private SuitCashing() {}

  /**
   * Packs a holding.
   *
   * @param masters a one, then a bit for each master from the top, set if the leader has it
   */
  static int holding(int masters, int length, int partnerLength, int rounds) {
    return masters << MASTERS_SHIFT | rounds << 8 | length << 4 | partnerLength;
  }

  static int masterCount(int holding) {
    return 31 - Integer.numberOfLeadingZeros(holding >>> MASTERS_SHIFT);
  }

  /** The holding with its lowest master taken for a small card. */
  static int demoted(int holding) {
    return holding >>> MASTERS_SHIFT + 1 << MASTERS_SHIFT | holding & (1 << MASTERS_SHIFT) - 1;
  }

  /** The holding with partner on lead. */
  static int turned(int holding) {
    int masters = holding >>> MASTERS_SHIFT ^ (1 << masterCount(holding)) - 1;
    return holding(masters, holding & 15, holding >>> 4 & 15, holding >>> 8 & 15);
  }

  static int tricks(int result, int way) {
    return result >>> way & 63;
  }

  static int of(int holding) {
    int result = RESULTS[holding];
    return (result != 0 ? result : workOut(holding)) - KNOWN;
  }

  private static int workOut(int holding) {
    int best = play(holding);
    if ((holding & 15) != 0) {
      best = better(best, tricks(play(turned(holding)), STAY) << SHARE);
    }
    RESULTS[holding] = best + KNOWN;
    return best + KNOWN;
  }

  /** The best over every pair of cards for the first round. */
  private static int play(int holding) {
    if ((holding >>> 4 & 15) == 0 || (holding >>> 8 & 15) == THEN_RUFFED) {
      return 0;
    }
    int count = masterCount(holding);
    int best = 0;
    for (int led = -1; led < count; led++) {
      for (int third = -1; third < count; third++) {
        if (holds(holding, led)
            && ((holding & 15) == 0 ? third < 0 : holds(turned(holding), third))) {
          best = better(best, round(holding, led, third));
        }
      }
    }
    return best;
  }

  /** Whether the leader has this master, counted from the lowest, or for -1 a small card. */
  private static boolean holds(int holding, int master) {
    int masters = holding >>> MASTERS_SHIFT;
    return master < 0
        ? (holding >>> 4 & 15) >= Integer.bitCount(masters)
        : (masters >>> master & 1) != 0;
  }

  private static int round(int holding, int led, int third) {
    int rounds = holding >>> 8 & 15;
    int partnerLength = holding & 15;
    if (led < 0 && third < 0 && (rounds != 0 || partnerLength != 0)) {
      return 0;
    }
    int masters =
        without(without(holding >>> MASTERS_SHIFT, Math.max(led, third)), Math.min(led, third));
    int next =
        holding(
            masters,
            (holding >>> 4 & 15) - 1,
            Math.max(partnerLength - 1, 0),
            rounds == 0 || rounds == MAX_ROUNDS ? rounds : rounds - 1);
    if (led >= third) {
      int rest = of(next);
      return rest + (1 << STAY | 1 << SHARE | (tricks(rest, CROSS) == 0 ? 0 : 1 << CROSS));
    }
    int rest = of(turned(next));
    int back = tricks(rest, CROSS) == 0 ? 0 : tricks(rest, CROSS) + 1;
    return back << STAY | back << SHARE | tricks(rest, STAY) + 1 << CROSS;
  }

  private static int without(int masters, int master) {
    return master < 0 ? masters : masters >>> master + 1 << master | masters & (1 << master) - 1;
  }

  private static int better(int one, int other) {
    int best = 0;
    for (int way = STAY; way <= SHARE; way += 8) {
      best |= Math.max(tricks(one, way), tricks(other, way)) << way;
    }
    return best;
  }
}
