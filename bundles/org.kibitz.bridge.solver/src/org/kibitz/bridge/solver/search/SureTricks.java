package org.kibitz.bridge.solver.search;

import static org.kibitz.bridge.solver.search.SuitCashing.CROSS;
import static org.kibitz.bridge.solver.search.SuitCashing.SHARE;
import static org.kibitz.bridge.solver.search.SuitCashing.STAY;
import static org.kibitz.bridge.solver.search.SuitCashing.tricks;

import org.kibitz.bridge.rules.Cards;

/**
 * Answers that need no search, because one side's tricks can simply be counted. Each marks as few
 * cards as it can, so that its pattern matches more positions.
 */
final class SureTricks {
  private final Layout layout;

  /** By suit, what {@link SuitCashing} was last asked and what it answered. */
  private final int[] holdings = new int[4];

  private final int[] results = new int[4];

  /** The side suits in which the leader's side has the top card. */
  private long topped;

  SureTricks(Layout layout) {
    this.layout = layout;
  }

  /** A {@link Proof} for the leader's side, or {@link Proof#NONE}. */
  long decide() {
    long side = layout.leader | layout.third;
    long trumps = layout.live & layout.trumps;
    long longer = Suits.max(layout.lengths(0), layout.lengths(2));
    topped = Suits.toppedBy(side, layout.live ^ side) & ~layout.trumps & Cards.PACK;
    int sideTricks = Suits.sum(longer & topped);
    if (trumps == 0) {
      return sideTricks < layout.need
          ? Proof.NONE
          : cash(layout.leader, layout.third, 0, layout.need);
    }
    int longest = (int) (longer >>> 48);
    long proof =
        sideTricks + longest < layout.need ? Proof.NONE : withTrumps(trumps, longest, sideTricks);
    return proof != Proof.NONE ? proof : enemyTrumps(trumps, side & trumps);
  }

  private long enemyTrumps(long trumps, long ours) {
    int stop = layout.tricks - layout.need + 1;
    int longest =
        Math.max(Long.bitCount(layout.second & trumps), Long.bitCount(layout.fourth & trumps));
    return longest >= stop && TrumpCount.tricks(trumps ^ ours, longest, ours) >= stop
        ? TrumpCount.mark(trumps ^ ours, longest, ours, stop)
        : Proof.NONE;
  }

  /**
   * Counts the leader's side's trumps, with or without side winners.
   *
   * @param sideTricks no more than this many side winners can be cashed
   */
  private long withTrumps(long trumps, int longest, int sideTricks) {
    int need = layout.need;
    long theirs = (layout.second | layout.fourth) & trumps;
    int sure = TrumpCount.tricks(trumps ^ theirs, longest, theirs);
    if (sure >= need) {
      return Proof.SUCCESS | TrumpCount.mark(trumps ^ theirs, longest, theirs, need);
    }
    // A hand with nothing but trumps would have to ruff a winner.
    if (need - sure <= Math.min(sideTricks, layout.tricks - longest)) {
      long proof = cash(layout.leader, layout.third, trumps, need - sure);
      if (proof != Proof.NONE) {
        return proof
            | TrumpCount.mark(trumps ^ theirs, longest, theirs, sure)
            | ((layout.second & trumps) == 0 ? 0 : Proof.wantsAll(layout.seat + 1))
            | ((layout.fourth & trumps) == 0 ? 0 : Proof.wantsAll(layout.seat + 3));
      }
    }
    return (trumps ^ theirs) > theirs ? drawAndCash(trumps, need - longest) : Proof.NONE;
  }

  /** Once trumps are drawn, the longer holding scores in full and no winner can be ruffed. */
  private long drawAndCash(long trumps, int need) {
    int rounds =
        Math.max(Long.bitCount(layout.second & trumps), Long.bitCount(layout.fourth & trumps));
    int holding =
        holding(
            layout.leader & trumps,
            layout.third & trumps,
            (layout.second | layout.fourth) & trumps,
            rounds);
    for (int way = STAY; way <= CROSS; way += CROSS) {
      int draws = way == STAY ? rounds : Math.max(rounds, 1);
      if (tricks(SuitCashing.of(holding), way) >= draws) {
        long proof =
            way == STAY
                ? cash(layout.leader, layout.third, 0, need)
                : cash(layout.third, layout.leader, 0, need);
        if (proof != Proof.NONE) {
          return proof
              | masters(
                  fewestMasters(holding, way, draws), (layout.leader | layout.third) & trumps);
        }
      }
    }
    return Proof.NONE;
  }

  /**
   * Tries to cash tricks in the side suits: all from the leader's hand, or first those and then,
   * after crossing in one suit, partner's.
   *
   * @param ruffs the trumps that the opponents may still ruff with
   */
  private long cash(long leader, long partner, long ruffs, int need) {
    long left = layout.second;
    long right = layout.fourth;
    if (need <= 0) {
      return Proof.SUCCESS;
    }
    int total = 0;
    for (long rest = topped & Suits.TWOS; rest != 0; rest &= rest - 1) {
      int suit = Long.numberOfTrailingZeros(rest) >> 4;
      long cards = Suits.of(rest);
      int leftLength = Long.bitCount(left & cards);
      int rightLength = Long.bitCount(right & cards);
      int rounds = Math.max(leftLength, rightLength);
      boolean leftRuffs = (left & ruffs) != 0;
      boolean rightRuffs = (right & ruffs) != 0;
      int ruffed = 0;
      if (leftRuffs || rightRuffs) {
        rounds = Math.min(leftRuffs ? leftLength : rounds, rightRuffs ? rightLength : rounds);
        ruffed = SuitCashing.THEN_RUFFED;
      }
      holdings[suit] =
          holding(leader & cards, partner & cards, (left | right) & cards, rounds) | ruffed << 8;
      results[suit] = SuitCashing.of(holdings[suit]);
      total += results[suit];
    }
    if (tricks(total, STAY) >= need) {
      return cashProof(leader | partner, STAY, -1, tricks(total, STAY) - need);
    }
    for (long rest = tricks(total, CROSS) == 0 ? 0 : topped & Suits.TWOS;
        rest != 0;
        rest &= rest - 1) {
      int entry = Long.numberOfTrailingZeros(rest) >> 4;
      int crossing = tricks(results[entry], CROSS);
      int spare = crossing + tricks(total - results[entry], SHARE) - need;
      if (crossing > 0 && spare >= 0) {
        return cashProof(leader | partner, SHARE, entry, spare);
      }
    }
    return Proof.NONE;
  }

  /** Marks the masters of a way of cashing, leaving out those that win only spare tricks. */
  private long cashProof(long side, int way, int entry, int spareTricks) {
    long proof = Proof.SUCCESS;
    int spare = spareTricks;
    long rounds = 0;
    for (long rest = topped & Suits.TWOS; rest != 0; rest &= rest - 1) {
      int suit = Long.numberOfTrailingZeros(rest) >> 4;
      int suitWay = suit == entry ? CROSS : way;
      int most = tricks(results[suit], suitWay);
      int holding =
          fewestMasters(holdings[suit], suitWay, Math.max(most - spare, suit == entry ? 1 : 0));
      int taken = tricks(SuitCashing.of(holding), suitWay);
      spare -= most - taken;
      rounds |= (long) taken << 16 * suit;
      proof |= masters(holding, side & Suits.of(rest));
    }
    return proof
        | Proof.wants(layout.seat + 1, Suits.toppedBy(rounds, layout.lengths(1)) & Cards.PACK)
        | Proof.wants(layout.seat + 3, Suits.toppedBy(rounds, layout.lengths(3)) & Cards.PACK);
  }

  private static int fewestMasters(int holding, int way, int need) {
    int fewest = holding;
    while (SuitCashing.masterCount(fewest) > 0
        && tricks(SuitCashing.of(SuitCashing.demoted(fewest)), way) >= need) {
      fewest = SuitCashing.demoted(fewest);
    }
    return fewest;
  }

  /** The lowest of the masters that a holding counts on, if any. */
  private static long masters(int holding, long side) {
    return Gather.expand(1L << Long.bitCount(side) - SuitCashing.masterCount(holding), side);
  }

  private static int holding(long leader, long partner, long enemy, int rounds) {
    long masters =
        (leader | partner) & ~(Long.MAX_VALUE >>> Long.numberOfLeadingZeros(enemy << 1 | 1));
    int count = Long.bitCount(masters);
    int owners = (int) Gather.compress(leader, masters) | 1 << count;
    return SuitCashing.holding(
        owners >>> Math.max(0, count - SuitCashing.MAX_MASTERS),
        Long.bitCount(leader),
        Long.bitCount(partner),
        Math.min(rounds, SuitCashing.MAX_ROUNDS));
  }
}
