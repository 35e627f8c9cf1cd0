package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.kibitz.draughts.rules.Side;
import org.kibitz.notation.Problem;
import org.kibitz.testing.Corpus;

class CasesTest {
  /** The games that the cases make illegal on purpose, by the case's number. */
  private static final Map<String, Integer> ILLEGAL = Map.of("06", 1, "08", 2, "12", 2, "19", 2);

  @TestFactory
  Stream<DynamicTest> everyCaseHolds() {
    return Corpus.rows(Corpus.own("draughts/cases/expected.tsv")).stream()
        .map(row -> DynamicTest.dynamicTest(row.get("file"), () -> verify(row)));
  }

  private static void verify(Map<String, String> row) {
    String file = row.get("file");
    Pdn pdn = read(file);
    assertEquals(Long.parseLong(row.get("games")), pdn.tally().games(), file);
    assertEquals(Long.parseLong(row.get("plies")), pdn.tally().moves(), file);
    if (!row.get("final_fen_game_1").isEmpty()) {
      assertEquals(row.get("final_fen_game_1"), pdn.finalFen(1), file);
    }
    assertEquals(
        Stream.ofNullable(ILLEGAL.get(file.substring(0, 2))).toList(),
        pdn.problems().stream()
            .filter(problem -> problem.severity() == Problem.Severity.ERROR)
            .map(Problem::game)
            .toList(),
        file);
  }

  @Test
  void writtenPathDecidesBetweenTwoCaptures() {
    assertEquals("B:WK15:B37", read("01-ambiguous-long-form.pdn").finalFen(2));
  }

  @Test
  void manOnItsCrowningRowIsWarnedOf() {
    assertEquals(
        List.of("6: warning: game 1: the FEN has a man on its crowning row"),
        read("07-fen-man-on-crown-row.pdn").messages());
  }

  @Test
  void badFenGivesNoPosition() {
    DraughtsGame game = read("06-fen-invalid.pdn").game(1);
    assertNull(game.facts(game.start()).get("fen"));
  }

  @Test
  void englishWinnerIsBlack() {
    assertEquals(Side.BLACK, read("21-english-result.pdn").game(1).winner());
  }

  private static Pdn read(String file) {
    return Pdn.read(Corpus.own("draughts/cases/" + file));
  }
}
