package org.kibitz.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Tally;
import org.kibitz.testing.Corpus;

class BridgeCorpusTest {
  private interface RowCheck {
    void run(Path file, Map<String, String> row) throws IOException;
  }

  private static Stream<DynamicTest> eachRow(Path folder, RowCheck check) {
    return Corpus.rows(folder.resolve("expected.tsv")).stream()
        .map(row ->
            DynamicTest.dynamicTest(
                row.get("file"), () -> check.run(folder.resolve(row.get("file")), row)));
  }

  /** An empty cell of the real files' table is a count that nobody has confirmed. */
  private static void expect(String cell, long count) {
    if (!cell.isEmpty()) {
      assertEquals(Long.parseLong(cell), count);
    }
  }

  @TestFactory
  Stream<DynamicTest> eachCaseGivesItsContractAndCards() {
    return eachRow(
        Corpus.own("bridge/cases"),
        (file, row) -> {
          Tally tally = BridgeFiles.check(file, 1, new ArrayList<>());
          expect(row.get("boards"), tally.games());
          expect(row.get("boards"), tally.legalGames());
          expect(row.get("cards_played"), tally.moves());
          List<BridgeGame> games = BridgeFiles.games(file);
          BridgeGame first = games.getFirst();
          for (String fact : List.of("contract", "declarer", "tricks")) {
            assertEquals(
                row.get(fact), Objects.toString(first.facts(first.start()).get(fact), ""), fact);
          }
          survivesExport(games);
        });
  }

  @TestFactory
  Stream<DynamicTest> eachRealFileGivesItsCounts() {
    return eachRow(
        Corpus.outside("bridge/real"),
        (file, row) -> {
          List<Problem> problems = new ArrayList<>();
          Tally tally = BridgeFiles.check(file, 1, problems);
          expect(row.get("boards"), tally.games());
          expect(row.get("complete_deals"), tally.others().get("completeDeals"));
          expect(row.get("cards_played"), tally.moves());
          List<BridgeGame> games = BridgeFiles.games(file);
          assertEquals(problems, games.stream().flatMap(game -> game.problems().stream()).toList());
          survivesExport(games);
        });
  }

  private static void survivesExport(List<BridgeGame> games) throws IOException {
    List<Board> pbn = BridgeFiles.exported(games, "pbn");
    List<Board> lin = BridgeFiles.exported(games, "lin");
    assertEquals(games.size(), pbn.size());
    assertEquals(games.size(), lin.size());
    for (int index = 0; index < games.size(); index++) {
      Board board = games.get(index).board();
      String where = "game " + (index + 1);
      assertEquals(allOf(board), allOf(pbn.get(index)), where);
      assertTrue(otherTags(pbn.get(index)).containsAll(otherTags(board)), where);
      boolean selfContradictory =
          board.faults().stream().anyMatch(fault -> fault.message().contains("auction"));
      boolean beyondLin = board.tag("Declarer").startsWith("^") || !board.deal().isComplete();
      if (board.isSound() && !selfContradictory && !beyondLin) {
        assertEquals(whatLinHolds(board), whatLinHolds(lin.get(index)), where);
      }
    }
  }

  private static List<Object> allOf(Board board) {
    return Arrays.asList(
        whatLinHolds(board),
        board.dealer(),
        board.calls().stream()
            .map(made ->
                List.of(made.irregularity(), made.remarks().glyphs(), made.remarks().comments()))
            .toList(),
        board.play().cards(),
        board.commentary().stream().sorted().toList(),
        TravellerLine.of(board));
  }

  private static List<Object> whatLinHolds(Board board) {
    Outcome outcome = board.outcome();
    boolean hasResult = outcome.tricks() != null || board.isFullyBid();
    return Arrays.asList(
        board.deal(),
        board.vulnerability(),
        Seat.ALL.stream().map(seat -> board.player(seat).replace(',', ';')).toList(),
        board.tag("Event").replace(',', ';'),
        board.calls().stream()
            .map(made -> made.seat() + " " + made.call() + made.remarks().note())
            .toList(),
        hasResult ? outcome.contractText() + outcome.resultText() : "",
        hasResult ? board.play().legalCards() : List.of());
  }

  private static List<String> otherTags(Board board) {
    Set<String> respelt =
        Set.of(
            "Deal",
            "Dealer",
            "Vulnerable",
            "Declarer",
            "Contract",
            "Result",
            "Auction",
            "Play",
            "Note");
    return board.tags().stream()
        .filter(tag -> !respelt.contains(tag.name()) && tag == board.findTag(tag.name()))
        .map(tag -> tag.name() + tag.value() + tag.section())
        .toList();
  }

  /**
   * Scoring programs' own points are an outside answer for the scores and the reading of tables.
   */
  @ParameterizedTest
  @ValueSource(strings = {"ruter-impcross.pbn", "ruter-ruter71.pbn", "magiccontest-butler.pbn"})
  void travellersScoreAsTheirProgramsDo(String name) throws IOException {
    int compared = 0;
    for (BridgeGame game : BridgeFiles.games(Corpus.outside("bridge/real/" + name))) {
      for (TravellerLine line : TravellerLine.of(game.board())) {
        Integer ours = line.outcome().score(game.board().vulnerability());
        if (ours != null && line.score() != null) {
          assertEquals(line.score(), ours, line.toString());
          compared++;
        }
      }
    }
    assertTrue(compared > 50);
  }
}
