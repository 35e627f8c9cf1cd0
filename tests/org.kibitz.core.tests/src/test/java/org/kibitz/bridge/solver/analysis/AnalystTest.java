package org.kibitz.bridge.solver.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.Solver;

class AnalystTest {
  /** How many boards of list1000.txt to check; set the property to 1000 for all. */
  private static final int SAMPLE = Integer.getInteger("kibitz.sample", 10);

  /** South needs the spade finesse. */
  private static final Position FINESSE =
      Position.start(Deal.parse("N:AQ.2.. 54.3.. 32.A.. K6.4.."), Strain.NO_TRUMP, Seat.SOUTH);

  private final Solver solver = new Solver();
  private final Analyst south = new Analyst(solver, Seat.SOUTH);

  private static List<Card> cards(String text) {
    return Stream.of(text.split(" ")).map(Card::parse).toList();
  }

  @Test
  void tablesLeadsAndTracesAgreeWithDds() throws IOException {
    List<DdsBoard> boards = DdsBoard.read("list1000.txt");
    for (int i = 0; i < boards.size(); i += boards.size() / SAMPLE) {
      DdsBoard board = boards.get(i);
      var analyst = new Analyst(solver, board.start().leader().plus(-1));
      Map<Card, Integer> leads = new HashMap<>();
      analyst.values(board.start()).forEach(lead -> leads.put(lead.card(), 13 - lead.tricks()));
      assertEquals(board.leads(), leads, board.toString());
      List<Integer> trace = analyst.trace(board.start(), board.play()).tricks();
      assertEquals(board.trace(), trace.subList(0, Math.min(49, trace.size())), board.toString());
      assertEquals(board.table(), solver.table(board.deal()), board.toString());
    }
  }

  @Test
  void dummysCardIsDeclarersMistake() {
    PlayTrace trace = south.trace(FINESSE, cards("S2 S6 SA S4"));
    assertEquals(List.of(3, 3, 3, 2, 2), trace.tricks());
    Verdict mistake = trace.mistakes().getFirst();
    assertEquals(Seat.NORTH, mistake.seat());
    assertEquals(Seat.SOUTH, mistake.player());
    assertEquals("wrong card", mistake.mistake());
    assertEquals(1, trace.lost(Seat.SOUTH, Role.DECLARER));
  }

  @Test
  void aSuitWithNoGoodCardIsTheWrongSuit() {
    PlayTrace trace = south.trace(FINESSE.ledBy(Seat.NORTH), cards("SA"));
    assertEquals("wrong suit", trace.mistakes().getFirst().mistake());
  }

  @Test
  void anIllegalCardIsRefusedByName() {
    var revoke =
        assertThrows(IllegalArgumentException.class, () -> south.trace(FINESSE, cards("S2 H4")));
    assertEquals("West revokes with ♥4", revoke.getMessage());
    var missing =
        assertThrows(IllegalArgumentException.class, () -> south.bestLine(FINESSE, cards("SA")));
    assertEquals("South does not hold ♠A", missing.getMessage());
  }

  @Test
  void theBestLineDrawsTrumpsFromTheTop() {
    Deal deal = Deal.parse("N:4.32.. 5.54.. AK.A.. 6.76..");
    List<Card> line = south.bestLine(Position.start(deal, Strain.SPADES, Seat.SOUTH), List.of());
    assertEquals(cards("SA S6 S4 S5 HA H6 H2 H4"), line.subList(0, 8));
  }

  @Test
  void inRandomPlayEveryValueIsTheSolversAndTheBestLineCostsNothing() {
    var random = new Random(9);
    for (int round = 0; round < 150; round++) {
      Position start = ending(random, Strain.ALL.get(round % 5));
      Position position = start;
      List<Card> played = new ArrayList<>();
      while (!position.isOver()) {
        Map<Card, Integer> values = new LinkedHashMap<>();
        south.values(position).forEach(value -> values.put(value.card(), value.tricks()));
        assertEquals(solver.cardValues(position, Side.NORTH_SOUTH), values, position.toString());
        played.add(randomCard(position, random));
        position = position.play(played.getLast());
      }
      PlayTrace trace = south.trace(start, played);
      assertEquals(position.tricksWon(Side.NORTH_SOUTH), trace.tricks().getLast());

      int kept = random.nextInt(played.size());
      List<Card> line = new ArrayList<>(played.subList(0, kept));
      line.addAll(south.bestLine(start, line));
      List<Integer> perfect = south.trace(start, line).tricks().subList(kept, played.size() + 1);
      assertEquals(Set.of(trace.tricksAfter(kept)), Set.copyOf(perfect));
    }
  }

  private static Position ending(Random random, Strain strain) {
    Position position = Position.start(Deal.shuffled(random), strain, Seat.WEST);
    while (position.tricksLeft() > 6) {
      position = position.play(randomCard(position, random));
    }
    return position;
  }

  private static Card randomCard(Position position, Random random) {
    List<Card> legal = Cards.list(position.legalCards());
    return legal.get(random.nextInt(legal.size()));
  }
}
