package org.kibitz.bridge.solver.search;

import org.eclipse.jdt.annotation.Nullable;

/**
 * Searches one trick. There is an instance for each number of tricks left, which hands the position
 * after its fourth card to the next one. Every method returns a {@link Proof} for the side to play.
 */
final class TrickSearch {
  private final Search search;
  private final int tricksLeft;
  private final TrickSearch next;
  private final int[] leads = new int[13];

  long trumps;
  long live;
  long leaderHand;
  long secondHand;
  long thirdHand;
  long fourthHand;
  long suitLed;
  int need;
  private int leader;
  private long shape;

  TrickSearch(Search search, int tricksLeft, @Nullable TrickSearch next) {
    this.search = search;
    this.tricksLeft = tricksLeft;
    this.next = next == null ? this : next;
  }

  /** Can the leader's side take this many tricks, which is from one to all? */
  long start(long live, long shape, int leader, int need) {
    if (tricksLeft == 1) {
      return lastTrick(live, leader);
    }
    long[] hands = search.hands;
    // The lowest card of a suit has no say in a pattern, as the lengths give its owner.
    long told = Suits.withoutLowest(live);
    long first = Gather.compress(hands[0] | hands[1], told) | PatternTable.target(need);
    long second = Gather.compress(hands[0] | hands[2], told);
    long key = shape << 4 | 4 | leader;
    long known = search.table.find(key, first, second);
    if (known != Proof.NONE) {
      return Gather.expand(known, told) | known & Proof.SUCCESS;
    }
    search.poll();
    setUp(live, shape, leader, need);
    long proof =
        search.sureTricks.decide(leaderHand, secondHand, thirdHand, fourthHand, trumps, need);
    if (proof == Proof.NONE) {
      proof = lead();
    }
    long cards = Suits.fromLowest(proof & ~Proof.SUCCESS) & aboveLowestRuns();
    search.table.store(
        key, first, second, Gather.compress(cards, told), Proof.succeeds(proof), need);
    return cards | proof & Proof.SUCCESS;
  }

  /** Takes up a trick that has one to three cards already; they count as live. */
  long resume(long live, long shape, int leader, int need, long[] played) {
    setUp(live, shape, leader, need);
    suitLed = Suits.of(played[0]);
    long winner = 0;
    long all = 0;
    for (long card : played) {
      winner = winner == 0 || (card & beating(winner)) != 0 ? card : winner;
      all |= card;
    }
    return follow(played.length, all, winner);
  }

  private void setUp(long live, long shape, int leader, int need) {
    long[] hands = search.hands;
    this.live = live;
    this.shape = shape;
    this.leader = leader;
    this.need = need;
    trumps = search.trumps;
    leaderHand = hands[leader] & live;
    secondHand = hands[leader + 1 & 3] & live;
    thirdHand = hands[leader + 2 & 3] & live;
    fourthHand = hands[leader + 3 & 3] & live;
  }

  private long aboveLowestRuns() {
    return leaderHand & Suits.fromLowest(live ^ leaderHand)
        | secondHand & Suits.fromLowest(live ^ secondHand)
        | thirdHand & Suits.fromLowest(live ^ thirdHand)
        | fourthHand & Suits.fromLowest(live ^ fourthHand);
  }

  private long lastTrick(long live, int leader) {
    long[] hands = search.hands;
    long ruffs = live & search.trumps;
    long rivals = ruffs != 0 ? ruffs : live & Suits.of(live & hands[leader]);
    long winner = Suits.highest(rivals);
    long ours = hands[leader] | hands[leader ^ 2];
    boolean won = (winner & ours) != 0;
    return (won ? Proof.SUCCESS : Proof.FAILURE)
        | ((rivals & (won ? ~ours : ours)) != 0 ? winner : 0);
  }

  private long lead() {
    search.nodes++;
    long choices = Suits.runBottoms(leaderHand, live);
    int count = LeadOrder.rank(this, choices, leads);
    long untried = choices;
    long failures = Proof.FAILURE;
    for (int i = 0; i < count; i++) {
      long card = 1L << leads[i];
      if ((card & untried) != 0) {
        suitLed = Suits.of(card);
        long proof = Proof.opposite(follow(1, card, card));
        if (Proof.succeeds(proof)) {
          return Proof.raised(proof, card, leaderHand, live);
        }
        long alike = Proof.alike(proof, card);
        failures |= Proof.covering(proof, alike, leaderHand ^ choices, live);
        untried &= ~alike;
      }
    }
    return failures;
  }

  private long follow(int place, long played, long winner) {
    search.nodes++;
    long hand = place == 1 ? secondHand : place == 2 ? thirdHand : fourthHand;
    long legal = (hand & suitLed) != 0 ? hand & suitLed : hand;
    long rivals = live ^ played | winner;
    long choices = Suits.runBottoms(legal, rivals);
    long beating = beating(winner);
    long failures = Proof.FAILURE;
    for (long untried = choices; untried != 0; ) {
      long card =
          (untried & untried - 1) == 0
              ? untried
              : FollowOrder.best(this, place, untried, winner, beating);
      long best = (card & beating) != 0 ? card : winner;
      long proof =
          place == 3
              ? finish(played | card, best)
              : Proof.opposite(follow(place + 1, played | card, best));
      if (Proof.succeeds(proof)) {
        return Proof.raised(proof, card, legal, rivals);
      }
      long alike = Proof.alike(proof, card);
      failures |= Proof.covering(proof, alike, legal ^ choices, rivals);
      untried &= ~alike;
    }
    return failures;
  }

  /** Turns the trick over; the proof is for the fourth hand. */
  private long finish(long played, long winner) {
    int seat = search.owners[Long.numberOfTrailingZeros(winner)];
    boolean held = ((seat ^ leader) & 1) == 0;
    int stillNeeded = held ? need - 1 : tricksLeft - need;
    long proof =
        stillNeeded == 0
            ? Proof.SUCCESS
            : next.start(live ^ played, shape - search.shapeOf(played), seat, stillNeeded);
    long byRank = (played & Suits.of(winner)) != winner ? winner : 0;
    return (held ? Proof.opposite(proof) : proof) | byRank;
  }

  /** The cards that would take the trick from this one. */
  long beating(long winner) {
    return Suits.of(winner) & -(winner << 1) | ((winner & trumps) == 0 ? trumps : 0);
  }
}
