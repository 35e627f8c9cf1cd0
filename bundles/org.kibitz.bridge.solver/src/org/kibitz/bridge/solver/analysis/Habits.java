package org.kibitz.bridge.solver.analysis;

import java.util.List;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Trick;

/** Ranks the legal cards as a player would think of them, to make a perfect line look natural. */
final class Habits {
  /** Any reason outweighs any difference in rank. */
  private static final int REASON = Card.ACE;

  private final Side declaring;

  /** By seat, the cards of the suit that it led first. */
  private final long[] firstLed = new long[Seat.ALL.size()];

  Habits(Side declaring) {
    this.declaring = declaring;
  }

  /** Hears of a card as it is played. */
  void note(Position position, Card card) {
    int seat = position.turn().ordinal();
    if (position.trick().isEmpty() && firstLed[seat] == 0) {
      firstLed[seat] = card.suit().cards();
    }
  }

  /** The legal cards, the most natural first. */
  List<Card> choices(Position position) {
    List<Card> cards = Cards.list(position.legalCards());
    cards.sort((one, other) -> appeal(position, other) - appeal(position, one));
    return cards;
  }

  private int appeal(Position position, Card card) {
    return position.trick().isEmpty() ? asLead(position, card) : asFollower(position, card);
  }

  /** Draw trumps or return partner's suit; else cash a winner; lead the top card. */
  private int asLead(Position position, Card card) {
    Seat seat = position.turn();
    Deal deal = position.deal();
    long opponents = deal.hand(seat.plus(1)) | deal.hand(seat.plus(-1));
    long trumps = position.strain().trumpCards();
    long plan =
        seat.side() != declaring
            ? firstLed[seat.partner().ordinal()]
            : (opponents & trumps) != 0 ? trumps : ~trumps;
    boolean winner = (opponents & card.suit().cards() & -card.bit()) == 0;
    return (Cards.contains(plan, card) ? 2 * REASON : 0) + (winner ? REASON : 0) + card.rank();
  }

  /** Beat the opponents cheaply, except as second hand; else play low and keep trumps. */
  private static int asFollower(Position position, Card card) {
    Trick trick = position.trick();
    Strain strain = position.strain();
    Seat seat = position.turn();
    boolean ruffs = card.suit() == strain.trumps() && card.suit() != trick.cards().get(0).suit();
    boolean overtakes =
        trick.winner(strain).side() != seat.side() && trick.then(card).winner(strain) == seat;
    if (overtakes && (ruffs || trick.cards().size() > 1)) {
      return REASON - card.rank();
    }
    return (ruffs ? -REASON : 0) - card.rank();
  }
}
