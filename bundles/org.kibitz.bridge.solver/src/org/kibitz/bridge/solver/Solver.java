package org.kibitz.bridge.solver;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.search.Search;

/**
 * Finds the result of best play with all four hands in view.
 *
 * <p>A solver is for one thread at a time; {@link SolverPool} uses several. Keep it and use it
 * again: it remembers what it learnt for as long as the questions are about one deal and strain, so
 * that later positions of a played deal cost little. Its memory grows on demand, up to a limit.
 *
 * <p>Every question throws {@link IllegalArgumentException} if the hands are not all known or have
 * the wrong numbers of cards, and {@link CancellationException} after {@link #cancelWhen} says so.
 */
public final class Solver {
  /** The default limit on a solver's memory. */
  public static final long DEFAULT_MAX_BYTES = 64L << 20;

  private final Search search;

  /** The last answer, as North and South's total. The next is usually the same or close. */
  private int lastResult = Deal.TRICKS / 2;

  /** A solver with the default limit on memory. */
  public Solver() {
    this(DEFAULT_MAX_BYTES);
  }

  /** A lower limit makes the hardest deals slower, and changes no answer. */
  public Solver(long maxBytes) {
    search = new Search(maxBytes);
  }

  /**
   * Sets the test, made about every millisecond on the solving thread, for giving up. A solver that
   * gave up can be used again.
   */
  public void cancelWhen(BooleanSupplier cancelled) {
    search.cancelWhen(cancelled);
  }

  /** The turns to play that this solver has searched since it was made. */
  public long nodes() {
    return search.nodes();
  }

  /** All twenty results of a deal or an end position. */
  public TrickTable table(Deal deal) {
    int[][] byStrain = new int[Strain.ALL.size()][];
    for (Strain strain : Strain.ALL) {
      byStrain[strain.ordinal()] = tricksByDeclarer(deal, strain);
    }
    return TrickTable.of((declarer, strain) -> byStrain[strain.ordinal()][declarer.ordinal()]);
  }

  /** The tricks that each declarer takes in one strain, indexed by {@link Seat#ordinal()}. */
  public int[] tricksByDeclarer(Deal deal, Strain strain) {
    int[] tricks = new int[Seat.ALL.size()];
    solve(deal, strain, TrickTable.DECLARERS, tricks);
    return tricks;
  }

  /** Fills in the tricks of some declarers, at their {@link Seat#ordinal()}. */
  void solve(Deal deal, Strain strain, List<Seat> declarers, int[] tricks) {
    lastResult = FirstGuess.northSouthTricks(deal, strain);
    for (Seat declarer : declarers) {
      tricks[declarer.ordinal()] =
          tricks(Position.start(deal, strain, declarer.next()), declarer.side());
    }
  }

  /** The tricks that a side ends with, those it has already won included. */
  public int tricks(Position position, Side side) {
    long[] hands = position.deal().hands();
    List<Card> trick = position.trick().cards();
    long[] played = new long[trick.size()];
    for (int i = 0; i < played.length; i++) {
      played[i] = trick.get(i).bit();
      hands[position.leader().plus(i).ordinal()] |= played[i];
    }
    Deal deal = Deal.of(hands);
    int left = position.tricksLeft();
    if (Cards.count(deal.cards()) != Seat.ALL.size() * left || deal.tricks() != left) {
      throw new IllegalArgumentException("the four hands must be known and equally long");
    }
    search.deal(hands, position.strain().trumpCards());
    boolean northSouthLead = position.leader().side() == Side.NORTH_SOUTH;
    int expected = lastResult - position.northSouthTricks();
    int taken =
        leadersTricks(deal, position.leader(), played, northSouthLead ? expected : left - expected);
    lastResult = position.northSouthTricks() + (northSouthLead ? taken : left - taken);
    return position.tricksWon(side) + (side == position.leader().side() ? taken : left - taken);
  }

  /**
   * For each legal card, the tricks that a side ends with if that card is played next. The cards
   * come in the order of {@link Cards#list}.
   */
  public Map<Card, Integer> cardValues(Position position, Side side) {
    Map<Card, Integer> values = new LinkedHashMap<>();
    for (Card card : Cards.list(position.legalCards())) {
      values.put(card, tricks(position.play(card), side));
    }
    return values;
  }

  /** Steps from a guess until one target succeeds and the next fails. */
  private int leadersTricks(Deal deal, Seat leader, long[] played, int guess) {
    int atLeast = 0;
    int atMost = deal.tricks();
    int need = guess;
    while (atLeast < atMost) {
      need = Math.max(atLeast + 1, Math.min(need, atMost));
      if (search.canTake(deal.cards(), leader.ordinal(), played, need)) {
        atLeast = need;
      } else {
        atMost = need - 1;
      }
    }
    return atLeast;
  }
}
