package org.kibitz.bridge.solver.search;

/**
 * Turns a trick over, searches on, and decides whether the winning card's rank mattered.
 *
 * <p>A card that wins by rank is normally marked in the {@link Proof}. But when its side fails even
 * so, the side would nearly always fail had any other card of the suit won the trick. Proving that
 * as well is cheap, and leaves the card unmarked: one proof then serves for every way in which the
 * failing side could have spent its middle cards.
 */
final class TrickEnd {
  /** Up to this many tricks left, it pays to search on with the winner's partner on lead. */
  private static final int MAX_TRICKS_FOR_PARTNER = 5;

  /** The cards on whose winning this trick the latest proof relies. */
  long winners;

  private final Layout layout;
  private final Owners owners;
  private final TrickSearch next;

  TrickEnd(Layout layout, Owners owners, TrickSearch next) {
    this.layout = layout;
    this.owners = owners;
    this.next = next;
  }

  /** The proof for the fourth hand's side, once it has played. */
  long turnOver(long played, long winner) {
    int seat = owners.seatOf(winner);
    long live = layout.live ^ played;
    long shape = layout.shape - owners.shapeOfTrick(played);
    long proof = afterWin(live, shape, seat, true);
    long suit = Suits.of(winner);
    long beaten = played & suit ^ winner;
    long marks = beaten == 0 ? 0 : winner;
    winners = winner;
    // With a lower mark in the same hand, this one would make no difference.
    if (beaten != 0
        && !Proof.succeeds(proof)
        && (proof & owners.hand(seat) & suit & winner - 1) == 0) {
      long anyway = failsAnyway(live, shape, seat, beaten);
      if (anyway != Proof.NONE) {
        marks = anyway;
        winners = 0;
      }
    }
    // A hand that comes on lead could use any card.
    long wants = Proof.succeeds(proof) ? 0 : Proof.wantsAll(seat);
    boolean wonByLeaders = ((seat ^ layout.seat) & 1) == 0;
    return (wonByLeaders ? Proof.opposite(proof) : proof) | marks | wants;
  }

  /** The proof for the side of a seat that has won this trick. */
  private long afterWin(long live, long shape, int seat, boolean maySearch) {
    int need = ((seat ^ layout.seat) & 1) == 0 ? layout.need - 1 : layout.tricks - layout.need;
    return need == 0 ? Proof.SUCCESS : next.start(live, shape, seat, need, maySearch);
  }

  /** The proof that a seat's side fails whichever beaten card wins, or {@link Proof#NONE}. */
  private long failsAnyway(long live, long shape, int seat, long beaten) {
    long marks = 0;
    for (long rest = beaten; rest != 0; ) {
      // Partner's card goes first, as the likeliest to change the result.
      long partners = rest & owners.hand(seat + 2);
      long card = partners != 0 ? partners : Suits.lowest(rest);
      boolean maySearch = partners == 0 || layout.tricks <= MAX_TRICKS_FOR_PARTNER;
      long proof = afterWin(live, shape, owners.seatOf(card), maySearch);
      if (proof == Proof.NONE || Proof.succeeds(proof) == (partners != 0)) {
        return Proof.NONE;
      }
      marks |= partners == 0 ? Proof.opposite(proof) : proof | Proof.wantsAll(seat + 2);
      rest ^= card;
    }
    return marks;
  }
}
