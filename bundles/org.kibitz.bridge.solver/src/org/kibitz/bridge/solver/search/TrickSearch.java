package org.kibitz.bridge.solver.search;

import org.eclipse.jdt.annotation.Nullable;

/**
 * Searches the four cards of one trick. There is an instance for each number of tricks left, whose
 * {@link TrickEnd} hands on to the next. Every method returns a {@link Proof} for the side to play.
 */
final class TrickSearch {
  /** With no more tricks left than this, a search costs less than scoring its leads. */
  private static final int MAX_TRICKS_UNSCORED = 3;

  /** Up to here, it costs less than seeking a proof to demote, or ordering a second try. */
  private static final int MAX_TRICKS_CHEAP = 4;

  final Layout layout = new Layout();

  private final Search search;
  private final Owners owners;
  private final PatternTable table;
  private final Cutoffs cutoffs;
  private final TrickEnd end;
  private final LeadOrder leadOrder = new LeadOrder();
  private final SureTricks sureTricks = new SureTricks(layout);
  private final Stoppers stoppers = new Stoppers(layout);

  private long suitLed;

  /** The suit led and trumps. */
  private long mayWin;

  /** The last trick has no next one, and never needs it. */
  TrickSearch(Search search, @Nullable TrickSearch next) {
    this.search = search;
    owners = search.owners;
    table = search.table;
    cutoffs = search.cutoffs;
    end = new TrickEnd(layout, owners, next == null ? this : next);
  }

  /** Can the leader's side take this many tricks, which is from one to all? */
  long start(long live, long shape, int leader, int need) {
    return start(live, shape, leader, need, true);
  }

  /** Unless it may search, gives {@link Proof#NONE} when neither the table nor a count decides. */
  long start(long live, long shape, int leader, int need, boolean maySearch) {
    long proof = table.find(live, shape, leader, need);
    if (proof != Proof.NONE) {
      return proof;
    }
    owners.lay(layout, live, shape, leader, need);
    return explore(maySearch);
  }

  private long explore(boolean maySearch) {
    long proof = sureTricks.decide();
    if (proof == Proof.NONE) {
      proof = stoppers.decide();
    }
    if (proof == Proof.NONE && layout.tricks > MAX_TRICKS_CHEAP) {
      proof = table.findByDemotion(layout);
    }
    if (proof == Proof.NONE) {
      if (!maySearch) {
        return proof;
      }
      search.poll(layout.tricks);
      proof = lead();
    }
    table.store(layout, proof);
    return proof;
  }

  /** Takes up a trick that has one to three cards already; they count as live. */
  long resume(long live, long shape, int leader, int need, long[] played) {
    owners.lay(layout, live, shape, leader, need);
    leadSuitOf(played[0]);
    long winner = 0;
    long all = 0;
    for (long card : played) {
      winner = Math.max(winner, card & mayWin);
      all |= card;
    }
    return follow(played.length, all, winner);
  }

  private void leadSuitOf(long card) {
    suitLed = Suits.of(card);
    mayWin = suitLed | layout.trumps;
  }

  private long lead() {
    search.nodes++;
    long hand = layout.leader;
    long choices = Suits.runBottoms(hand, layout.live);
    long oddWithPartner = layout.lengths(2) & Suits.TWOS;
    int context = Cutoffs.context(hand, oddWithPartner << 4 | layout.need);
    long card = cutoffs.card(context) & choices;
    long failures = Proof.FAILURE;
    long untried = choices;
    // After a hint fails, the scores of an earlier position order the rest as well as new ones
    // would.
    if (card == 0 && layout.tricks > MAX_TRICKS_UNSCORED) {
      leadOrder.score(layout, choices);
    }
    do {
      if ((card & untried) == 0) {
        card = leadOrder.best(untried);
      }
      leadSuitOf(card);
      long proof = Proof.opposite(follow(1, card, card));
      if (Proof.succeeds(proof)) {
        cutoffs.remember(context, card);
        return Proof.raised(proof, card, hand, layout.live);
      }
      long alike = Proof.alike(proof, card, hand, end.winners);
      failures |= Proof.covering(proof, card, alike, hand, choices);
      untried &= ~alike;
    } while (untried != 0);
    return failures;
  }

  /**
   * Plays the second, third or fourth card.
   *
   * @param place how many cards the trick has
   * @param winner the best of them
   */
  private long follow(int place, long played, long winner) {
    search.nodes++;
    long hand = owners.hand(layout.seat + place) & layout.live;
    long legal = (hand & suitLed) != 0 ? hand & suitLed : hand;
    // A card that is already beaten separates no run.
    long rivals = layout.live ^ played | winner;
    long choices = Suits.runBottoms(legal, rivals);
    boolean forced = (choices & choices - 1) == 0;
    int context = forced ? 0 : context(place, hand, winner);
    long hint = forced ? choices : cutoffs.card(context) & choices;
    long failures = Proof.FAILURE;
    long winners = 0;
    long untried = choices;
    long card = hint;
    do {
      if (card == 0) {
        card = FollowOrder.best(layout, place, suitLed, winner, untried);
      }
      long best = Math.max(winner, card & mayWin);
      long proof =
          place == 3
              ? end.turnOver(played | card, best)
              : Proof.opposite(follow(place + 1, played | card, best));
      if (Proof.succeeds(proof)) {
        if (card != hint) {
          cutoffs.remember(context, card);
        }
        return Proof.raised(proof, card, legal, rivals);
      }
      long alike = Proof.alike(proof, card, legal, end.winners);
      winners |= end.winners;
      failures |= Proof.covering(proof, card, alike, legal, choices);
      untried &= isIdle(proof, place, card, hand) ? mayWin : ~alike;
      boolean unordered = (untried & untried - 1) == 0 || layout.tricks <= MAX_TRICKS_CHEAP;
      card = unordered ? Suits.lowest(untried) : 0;
    } while (untried != 0);
    end.winners = winners;
    return failures | layout.wantsToFollow(place, hand, suitLed);
  }

  /** Whether a failed card was a discard that its hand never missed, so that no other is better. */
  private boolean isIdle(long failure, int place, long card, long hand) {
    long suit = Suits.of(card);
    return (card & mayWin
            | hand & suit & card - 1
            | failure & Proof.wants(layout.seat + place, suit))
        == 0;
  }

  /** Following suit depends mostly on that suit, and discarding on the rest of the hand. */
  private int context(int place, long hand, long winner) {
    int detail = Long.numberOfTrailingZeros(winner) << 2 | place;
    return (hand & suitLed) != 0
        ? Cutoffs.context(layout.live & suitLed, detail << 4 | layout.seat)
        : Cutoffs.context(hand, detail << 4 | layout.need);
  }
}
