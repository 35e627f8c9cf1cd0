package org.kibitz.bridge.solver.analysis;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.solver.Solver;

/**
 * Judges cardplay against perfect play, in full deals and end positions, between tricks or in the
 * middle of one.
 *
 * <p>An analyst is cheap to make and keeps nothing itself. It shares its solver's thread, memory of
 * the deal, cancellation and refusal of hands that are not all known.
 */
public final class Analyst {
  private final Solver solver;
  private final Seat declarer;

  /** An analyst who counts the tricks of this declarer's side. */
  public Analyst(Solver solver, Seat declarer) {
    this.solver = solver;
    this.declarer = declarer;
  }

  /** Declarer's final total if play is perfect from here. */
  public int tricks(Position position) {
    return solver.tricks(position, declarer.side());
  }

  /** The value of each legal card, in the order of {@link Cards#list}; none if play is over. */
  public List<CardValue> values(Position position) {
    int best = tricks(position);
    List<CardValue> values = new ArrayList<>();
    int tricks = best;
    long equals = 0;
    for (Card card : Cards.list(position.legalCards())) {
      if (!Cards.contains(equals, card)) {
        equals = sequence(position, card);
        tricks = tricksAfter(position, card, best);
      }
      values.add(new CardValue(card, tricks, Math.abs(tricks - best)));
    }
    return values;
  }

  /**
   * Judges each card of a play, which may stop anywhere.
   *
   * @throws IllegalArgumentException for a card that is not held, or a revoke
   */
  public PlayTrace trace(Position start, List<Card> cards) {
    int makeable = tricks(start);
    List<Verdict> verdicts = new ArrayList<>();
    Position position = start;
    int before = makeable;
    for (Card card : cards) {
      Position next = play(position, card);
      int after = tricksAfter(position, card, before);
      boolean rightSuit = after == before || hasFreeCard(position, card.suit(), before);
      boolean declaring = position.turn().side() == declarer.side();
      boolean opening = Cards.count(position.deal().cards()) == Cards.count(Cards.PACK);
      verdicts.add(
          new Verdict(
              position,
              card,
              declaring ? declarer : position.turn(),
              declaring ? Role.DECLARER : opening ? Role.LEAD : Role.DEFENCE,
              after,
              Math.abs(after - before),
              rightSuit));
      position = next;
      before = after;
    }
    return new PlayTrace(declarer, makeable, List.copyOf(verdicts));
  }

  /**
   * Perfect play for both sides, from after the given cards to the end. Of the cards that cost
   * nothing it takes the most natural.
   *
   * @throws IllegalArgumentException for a card that is not held, or a revoke
   */
  public List<Card> bestLine(Position start, List<Card> played) {
    var habits = new Habits(declarer.side());
    Position position = start;
    for (Card card : played) {
      habits.note(position, card);
      position = play(position, card);
    }
    int best = tricks(position);
    List<Card> line = new ArrayList<>();
    while (!position.isOver()) {
      Iterator<Card> choices = habits.choices(position).iterator();
      Card card = choices.next();
      while (tricksAfter(position, card, best) != best) {
        card = choices.next();
      }
      line.add(card);
      habits.note(position, card);
      position = position.play(card);
    }
    return line;
  }

  private static Position play(Position position, Card card) {
    if (position.isLegal(card)) {
      return position.play(card);
    }
    boolean held = Cards.contains(position.deal().hand(position.turn()), card);
    throw new IllegalArgumentException(
        position.turn().title() + (held ? " revokes with " : " does not hold ") + card.symbol());
  }

  private boolean hasFreeCard(Position position, Suit suit, int best) {
    for (Card card : Cards.list(position.legalCards() & suit.cards())) {
      if (tricksAfter(position, card, best) == best) {
        return true;
      }
    }
    return false;
  }

  private int tricksAfter(Position position, Card card, int best) {
    boolean forced = sequence(position, card) == position.legalCards();
    return forced ? best : tricks(position.play(card));
  }

  /** A card and those of its hand that are its equals, since no card in play comes between. */
  private static long sequence(Position position, Card card) {
    long own = position.legalCards() & card.suit().cards();
    long others = position.deal().cards() & ~own;
    for (Card onTable : position.trick().cards()) {
      others |= onTable.bit();
    }
    long below = card.bit() - 1;
    long underNextHigher = Long.lowestOneBit(others & ~below) - 1;
    long nextLower = Long.highestOneBit(others & below);
    return own & underNextHigher & (nextLower == 0 ? -1 : -nextLower);
  }
}
