package org.kibitz.bridge.rules;

/**
 * A moment in the play. Immutable.
 *
 * @param deal the cards still in the hands
 * @param trick the trick in progress, with up to three cards; a fourth card turns it over
 */
public record Position(
    Deal deal, Strain strain, Trick trick, int northSouthTricks, int eastWestTricks) {

  /** The position before the first lead, of a full deal or an end position. */
  public static Position start(Deal deal, Strain strain, Seat leader) {
    return new Position(deal, strain, Trick.ledBy(leader), 0, 0);
  }

  /** Who led, or is to lead, to the trick in progress. */
  public Seat leader() {
    return trick.leader();
  }

  /** Who plays the next card. */
  public Seat turn() {
    return trick.turn();
  }

  public int tricksWon(Side side) {
    return side == Side.NORTH_SOUTH ? northSouthTricks : eastWestTricks;
  }

  /** The tricks not yet won, the one in progress included. */
  public int tricksLeft() {
    return Math.max(deal.tricks(), trick.isEmpty() ? 0 : 1);
  }

  public boolean isOver() {
    return tricksLeft() == 0;
  }

  /** The set of {@link Cards} that may be played now: those of the suit led, if there are any. */
  public long legalCards() {
    long hand = deal.hand(turn());
    long following = trick.isEmpty() ? 0 : hand & trick.cards().get(0).suit().cards();
    return following == 0 ? hand : following;
  }

  public boolean isLegal(Card card) {
    return Cards.contains(legalCards(), card);
  }

  /**
   * The position after {@link #turn()} plays this card. It is not checked against {@link
   * #legalCards()}, since a record may hold a revoke or a card from a hand that is not known.
   */
  public Position play(Card card) {
    Deal left = deal.without(card.bit());
    Trick longer = trick.then(card);
    if (!longer.isComplete()) {
      return new Position(left, strain, longer, northSouthTricks, eastWestTricks);
    }
    Seat winner = longer.winner(strain);
    int toEastWest = winner.side().ordinal();
    return new Position(
        left,
        strain,
        Trick.ledBy(winner),
        northSouthTricks + 1 - toEastWest,
        eastWestTricks + toEastWest);
  }

  /** This position, between two tricks, with another seat to lead: a lead out of turn. */
  public Position ledBy(Seat leader) {
    if (!trick.isEmpty()) {
      throw new IllegalStateException("the trick has been led to");
    }
    return new Position(deal, strain, Trick.ledBy(leader), northSouthTricks, eastWestTricks);
  }
}
