package org.kibitz.bridge.solver.search;

import static org.kibitz.bridge.solver.search.SuitCashing.CROSS;
import static org.kibitz.bridge.solver.search.SuitCashing.SHARE;
import static org.kibitz.bridge.solver.search.SuitCashing.STAY;
import static org.kibitz.bridge.solver.search.SuitCashing.tricks;

/** Answers that need no search, because one side's tricks can simply be counted. */
final class SureTricks {
  private final int[] holdings = new int[4];
  private final int[] results = new int[4];

  /** A {@link Proof} for the leader's side between two tricks, or {@link Proof#NONE}. */
  long decide(long leader, long left, long partner, long right, long trumps, int need) {
    long live = leader | left | partner | right;
    if ((live & trumps) == 0) {
      return cash(leader, left, partner, right, 0, 0, need);
    }
    int tricksLeft = Long.bitCount(leader);
    long ours = (leader | partner) & trumps;
    long theirs = (left | right) & trumps;
    int stop = tricksLeft - need + 1;
    if (trumpTricks(left & trumps, ours) >= stop) {
      return trumpProof(left & trumps, ours, live & trumps, stop);
    }
    if (trumpTricks(right & trumps, ours) >= stop) {
      return trumpProof(right & trumps, ours, live & trumps, stop);
    }
    int mine = trumpTricks(leader & trumps, theirs);
    int partners = trumpTricks(partner & trumps, theirs);
    long best = (mine >= partners ? leader : partner) & trumps;
    int sure = Math.max(mine, partners);
    if (sure >= need) {
      return Proof.SUCCESS | trumpProof(best, theirs, live & trumps, need);
    }
    int longest = Math.max(Long.bitCount(leader & trumps), Long.bitCount(partner & trumps));
    // A hand with nothing but trumps would have to ruff a winner.
    if (need - sure <= tricksLeft - longest) {
      long proof = cash(leader, left, partner, right, trumps, trumps, need - sure);
      if (proof != Proof.NONE) {
        return proof | trumpProof(best, theirs, live & trumps, sure);
      }
    }
    return ours > theirs
        ? drawAndCash(leader, left, partner, right, trumps, need - longest)
        : Proof.NONE;
  }

  private long drawAndCash(
      long leader, long left, long partner, long right, long trumps, int need) {
    int rounds = Math.max(Long.bitCount(left & trumps), Long.bitCount(right & trumps));
    int holding = holding(leader & trumps, partner & trumps, (left | right) & trumps, rounds);
    for (int way = STAY; way <= CROSS; way += CROSS) {
      int draws = way == STAY ? rounds : Math.max(rounds, 1);
      if (tricks(SuitCashing.of(holding), way) >= draws) {
        long proof =
            way == STAY
                ? cash(leader, left, partner, right, trumps, 0, need)
                : cash(partner, left, leader, right, trumps, 0, need);
        if (proof != Proof.NONE) {
          return proof | masters(fewestMasters(holding, way, draws), (leader | partner) & trumps);
        }
      }
    }
    return Proof.NONE;
  }

  /** The tricks that one hand's trumps take even if each higher enemy trump captures one. */
  private static int trumpTricks(long hand, long enemy) {
    long safe = hand;
    for (long rest = enemy; rest != 0; rest &= rest - 1) {
      long victims = safe & Suits.lowest(rest) - 1;
      safe ^= victims & -victims;
    }
    return Long.bitCount(safe);
  }

  /** The fewest top trumps that must be known for {@link #trumpTricks} to reach a number. */
  private static long trumpProof(long hand, long enemy, long live, int need) {
    int sure = 0;
    int waiting = 0;
    long card = 0;
    for (long rest = live;
        sure + Math.max(0, Long.bitCount(hand & rest) - waiting - Long.bitCount(enemy & rest))
            < need;
        rest ^= card) {
      card = Suits.highest(rest);
      if ((card & enemy) != 0) {
        waiting++;
      } else if ((card & hand) != 0 && waiting > 0) {
        waiting--;
      } else if ((card & hand) != 0) {
        sure++;
      }
    }
    return card;
  }

  /**
   * Tries to cash tricks in the side suits.
   *
   * @param ruffs the trumps that the opponents may still ruff with
   */
  private long cash(
      long leader, long left, long partner, long right, long trumps, long ruffs, int need) {
    if (need <= 0) {
      return Proof.SUCCESS;
    }
    int total = 0;
    for (int suit = 0; suit < 4; suit++) {
      long cards = (long) Suits.RANKS << 16 * suit & ~trumps;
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
    for (int entry = 0; entry < 4; entry++) {
      int crossing = tricks(results[entry], CROSS);
      int spare = crossing + tricks(total - results[entry], SHARE) - need;
      if (crossing > 0 && spare >= 0) {
        return cashProof(leader | partner, SHARE, entry, spare);
      }
    }
    return Proof.NONE;
  }

  private long cashProof(long side, int way, int entry, int spareTricks) {
    long proof = Proof.SUCCESS;
    int spare = spareTricks;
    for (int suit = 0; suit < 4; suit++) {
      int suitWay = suit == entry ? CROSS : way;
      int most = tricks(results[suit], suitWay);
      int holding =
          fewestMasters(holdings[suit], suitWay, Math.max(most - spare, suit == entry ? 1 : 0));
      spare -= most - tricks(SuitCashing.of(holding), suitWay);
      proof |= masters(holding, side & (long) Suits.RANKS << 16 * suit);
    }
    return proof;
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
