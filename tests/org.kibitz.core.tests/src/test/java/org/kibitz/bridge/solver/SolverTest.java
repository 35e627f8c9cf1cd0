package org.kibitz.bridge.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;

class SolverTest {
  static final Deal SUIT_EACH =
      Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432");

  @Test
  void theHandWithAllTheTrumpsTakesEveryTrick() {
    assertEquals("0d0d00d0d000d0d00d0d", new Solver().table(SUIT_EACH).digits());
  }

  @Test
  void everyCardOfAPlayedEndingHasThePlainSearchsValue() {
    var random = new Random(1);
    var solver = new Solver();
    for (int i = 0; i < 600; i++) {
      var plain = new PlainSearch();
      Position position = PlainSearch.ending(random, 1 + i % 5);
      while (!position.isOver()) {
        Position now = position;
        Side side = Seat.of(i).side();
        assertEquals(plain.tricks(now, side), solver.tricks(now, side), now::toString);
        solver
            .cardValues(now, side)
            .forEach((card, value) ->
                assertEquals(plain.tricks(now.play(card), side), value, () -> card + " in " + now));
        List<Card> legal = Cards.list(now.legalCards());
        position = now.play(legal.get(random.nextInt(legal.size())));
      }
      assertEquals(position.eastWestTricks(), solver.tricks(position, Side.EAST_WEST));
    }
  }

  @Test
  void aCancelledSolverCanBeUsedAgain() {
    Deal deal = Deal.shuffled(new Random(2));
    var solver = new Solver();
    var polls = new AtomicInteger();
    solver.cancelWhen(() -> polls.incrementAndGet() == 3);
    assertThrows(CancellationException.class, () -> solver.table(deal));
    assertEquals(new Solver().table(deal), solver.table(deal));
  }

  @Test
  void handsOfDifferentLengthsAreRefused() {
    var solver = new Solver();
    assertThrows(IllegalArgumentException.class, () -> solver.table(SUIT_EACH.with(Seat.EAST, 0)));
    Position uneven = Position.start(Deal.parse("N:AK... Q... J... T..."), Strain.CLUBS, Seat.WEST);
    assertThrows(IllegalArgumentException.class, () -> solver.tricks(uneven, Side.EAST_WEST));
  }
}
