package org.kibitz.bridge.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.testing.Corpus;

/** Full deals against the tables of other solvers. */
class KnownTablesTest {
  private static List<String> lines(String name) throws IOException {
    return Files.readAllLines(Corpus.outside("solver/" + name));
  }

  private static void assertSolves(Solver solver, List<String> lines) {
    for (String line : lines) {
      String[] cells = line.split("\t");
      assertEquals(cells[1], solver.table(Deal.parse(cells[0])).digits(), cells[0]);
    }
  }

  @Test
  void randomDeals() throws IOException {
    assertSolves(new Solver(), lines("random100.tsv"));
  }

  @Test
  void theHardDealThatAnotherSolverGetsWrong() throws IOException {
    List<String> deal =
        lines("macroxue-hard.tsv").stream().filter(line -> line.endsWith("deal.8")).toList();
    assertEquals(1, deal.size());
    assertSolves(new Solver(), deal);
  }

  @Test
  void aTableThatKeepsFillingUpChangesNoAnswer() throws IOException {
    assertSolves(new Solver(0), lines("macroxue-fixed.tsv").subList(0, 10));
  }
}
