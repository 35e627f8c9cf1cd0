package org.kibitz.bridge.solver.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongBiFunction;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.solver.PlainSearch;

/**
 * A proof must be right for its own position and for all those that its marks claim. Clubs are the
 * only trumps here, since the search rotates any others into their place.
 */
class ProofTest {
  private static final int ENDINGS = Integer.getInteger("endings", 1500);

  private final Random random = new Random(Long.getLong("seed", 3));
  private final Search search = new Search(1 << 20);

  @Test
  void sureTricksAreSure() {
    int proofs = check((position, layout) -> new SureTricks(layout).decide());
    assertTrue(proofs > ENDINGS, "only " + proofs + " counts decided anything");
  }

  @Test
  void stoppersStop() {
    int proofs =
        check((_, layout) ->
            new SureTricks(layout).decide() == Proof.NONE
                ? new Stoppers(layout).decide()
                : Proof.NONE);
    assertTrue(proofs > ENDINGS / 10, "only " + proofs + " stoppers decided anything");
  }

  @Test
  void aSearchsProofHoldsWhereverItsMarksSay() {
    check((position, layout) -> search.prove(layout.live, layout.seat, new long[0], layout.need));
  }

  @Test
  void aProofCarriedOverByDemotionHoldsWhereverItsNewMarksSay() {
    int proofs =
        check((position, layout) -> {
          Deal other = demoted(position.deal(), 0, Seat.of(random.nextInt(2)).side(), true);
          search.forget();
          search.owners.deal(other.hands());
          search.prove(layout.live, layout.seat, new long[0], layout.need);
          search.owners.deal(position.deal().hands());
          return search.table.findByDemotion(layout);
        });
    assertTrue(proofs > ENDINGS, "only " + proofs + " proofs were carried over");
  }

  /** Tries a prover on every target of many endings, and counts its answers. */
  private int check(ToLongBiFunction<Position, Layout> prover) {
    int proofs = 0;
    for (int i = 0; i < ENDINGS; i++) {
      Position ending = PlainSearch.ending(random, 2 + i % 4);
      Strain strain = i % 3 == 0 ? Strain.NO_TRUMP : Strain.CLUBS;
      Position position = Position.start(clubsFirst(ending.deal()), strain, ending.leader());
      var plain = new PlainSearch();
      long live = position.deal().cards();
      search.deal(position.deal().hands(), strain.trumpCards());
      for (int need = 1; need <= position.tricksLeft(); need++) {
        var layout = new Layout();
        search.owners.lay(
            layout, live, search.owners.shapeOf(live), position.leader().ordinal(), need);
        long proof = prover.applyAsLong(position, layout);
        if (proof != Proof.NONE) {
          proofs++;
          assertHolds(plain, position, need, proof);
        }
      }
    }
    return proofs;
  }

  private void assertHolds(PlainSearch plain, Position position, int need, long proof) {
    Side leaders = position.leader().side();
    Side failing = Proof.succeeds(proof) ? leaders.opponents() : leaders;
    long marks = Proof.marks(proof);
    Deal shuffled = smallCardsShuffled(position.deal(), marks);
    Deal demoted = demoted(shuffled, marks, failing, false);
    Deal exchanged = exchanged(demoted, position, proof, failing);
    for (Deal deal : List.of(position.deal(), shuffled, demoted, exchanged)) {
      Position variant = Position.start(deal, position.strain(), position.leader());
      assertEquals(
          plain.canTake(variant, leaders, need),
          Proof.succeeds(proof),
          () -> need + " in " + variant + " from " + position + " marked " + Cards.text(marks));
    }
  }

  /** Gives failing hands low cards in suits that they do not want, in place of other side cards. */
  private Deal exchanged(Deal deal, Position position, long proof, Side failing) {
    long[] hands = deal.hands();
    long trumps = position.strain().trumpCards();
    for (int attempt = 0; attempt < 8; attempt++) {
      Seat seat = Seat.of(random.nextInt(4));
      long suit = Suit.ALL.get(random.nextInt(4)).cards() & ~trumps;
      long hand = hands[seat.ordinal()];
      long dealt = deal.cards() | Deal.of(hands).cards();
      List<Card> given = Cards.list(hand & deal.cards() & ~trumps);
      List<Card> taken = Cards.list(suit & ~dealt & ~Suits.fromLowest(deal.hand(seat)));
      boolean may = seat.side() == failing && seat != position.leader();
      if (may
          && (proof & Proof.wants(seat.ordinal(), suit)) == 0
          && !given.isEmpty()
          && !taken.isEmpty()) {
        hands[seat.ordinal()] ^=
            given.get(random.nextInt(given.size())).bit() | taken.getFirst().bit();
      }
    }
    return Deal.of(hands);
  }

  /** Endings with fewer suits lack clubs; this gives them clubs in place of spades. */
  private static Deal clubsFirst(Deal deal) {
    long[] hands = deal.hands();
    for (int seat = 0; seat < hands.length; seat++) {
      hands[seat] = Long.rotateRight(hands[seat], Suit.BITS);
    }
    return Deal.of(hands);
  }

  private Deal smallCardsShuffled(Deal deal, long marks) {
    Deal result = deal;
    for (Suit suit : Suit.ALL) {
      long small = deal.cards() & suit.cards() & ~Suits.fromLowest(marks);
      List<Seat> holders = holders(deal, small);
      Collections.shuffle(holders, random);
      result = redealt(result, small, holders);
    }
    return result;
  }

  /**
   * Moves some of a side's cards down their suits (or up), sparing those from a hand's lowest mark.
   */
  private Deal demoted(Deal deal, long marks, Side side, boolean upwards) {
    Deal result = deal;
    for (Suit suit : Suit.ALL) {
      long cards = deal.cards() & suit.cards();
      List<Card> order = new ArrayList<>(Cards.list(cards));
      for (Card card : Cards.list(cards)) {
        Seat holder = deal.holder(card);
        boolean loose = !Cards.contains(Suits.fromLowest(marks & deal.hand(holder)), card);
        if (holder.side() == side && loose && random.nextBoolean()) {
          int from = order.indexOf(card);
          int to = upwards ? random.nextInt(from + 1) : random.nextInt(from, order.size());
          order.add(to, order.remove(from));
        }
      }
      result = redealt(result, cards, order.stream().map(deal::holder).toList());
    }
    return result;
  }

  private static List<Seat> holders(Deal deal, long cards) {
    return new ArrayList<>(Cards.list(cards).stream().map(deal::holder).toList());
  }

  private static Deal redealt(Deal deal, long cards, List<Seat> holders) {
    long[] hands = deal.without(cards).hands();
    List<Card> list = Cards.list(cards);
    for (int i = 0; i < list.size(); i++) {
      hands[holders.get(i).ordinal()] |= list.get(i).bit();
    }
    return Deal.of(hands);
  }
}
