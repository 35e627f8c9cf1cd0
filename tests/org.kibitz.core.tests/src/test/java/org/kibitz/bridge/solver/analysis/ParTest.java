package org.kibitz.bridge.solver.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.testing.Corpus;

class ParTest {
  private static Par par(String table, Vulnerability vulnerability, Seat dealer) {
    return Par.of(new TrickTable(table), vulnerability, dealer);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"list1000.txt", "list300.txt", "largest.txt", "thomas1.txt", "thomas2.txt"})
  void agreesWithDds(String list) throws IOException {
    for (DdsBoard board : DdsBoard.read(list)) {
      Par par = Par.of(board.table(), board.vulnerability(), board.dealer());
      assertEquals(board.parScore(), par.score(), board.toString());
      assertEquals(board.parContracts(), Set.of(par.parContract().split("; ")), board.toString());
    }
  }

  @Test
  void isWrittenAsBridgeComposerWritesIt() throws IOException {
    var solver = new Solver();
    for (String line : Files.readAllLines(Corpus.outside("solver/bc-par-14.tsv"))) {
      String[] cells = line.split("\t");
      Seat dealer = Seat.ofLetter(line.charAt(0));
      Par par = Par.of(solver.table(Deal.parse(cells[0])), Vulnerability.parse(cells[1]), dealer);
      assertEquals(cells[2] + "|" + cells[3], par.optimumScore() + "|" + par.parContract());
    }
  }

  @Test
  void aContractThatBothSidesMakeGoesToWhoeverCanBidItFirst() {
    String both = "75555755557555575555";
    assertEquals("NS 1N=", par(both, Vulnerability.BOTH, Seat.SOUTH).parContract());
    assertEquals("EW 1N=", par(both, Vulnerability.BOTH, Seat.WEST).parContract());
    String notFromNorth = "65555755557555575555";
    assertEquals("EW 90", par(notFromNorth, Vulnerability.BOTH, Seat.NORTH).optimumScore());
  }

  @Test
  void oneClubCanBePar() {
    Par par = par("66667666676666666666", Vulnerability.BOTH, Seat.EAST);
    assertEquals("NS 1C=", par.parContract());
    assertEquals("NS +70: 1♣ NS =", par.text());
  }

  @Test
  void aDealOnWhichNothingMakesIsPassedOut() {
    Par par = par("6".repeat(20), Vulnerability.NONE, Seat.NORTH);
    assertEquals(new Par(0, List.of()), par);
    assertEquals("0", par.optimumScore());
  }

  @Test
  void everyScoreHasAContractAndTurningTheTableTurnsTheScore() {
    var random = new Random(4);
    for (int i = 0; i < 20_000; i++) {
      int[] northSouth = random.ints(Strain.ALL.size(), 2, 12).toArray();
      TrickTable table =
          TrickTable.of((seat, strain) -> {
            int tricks = northSouth[strain.ordinal()];
            return (seat.side() == Side.NORTH_SOUTH ? tricks : 13 - tricks) + random.nextInt(-2, 3);
          });
      Seat dealer = Seat.of(i);
      Par par = Par.of(table, Vulnerability.NORTH_SOUTH, dealer);
      assertEquals(par.score() == 0, par.contracts().isEmpty(), table + " " + dealer);
      TrickTable turned = TrickTable.of((seat, strain) -> table.tricks(seat.plus(-1), strain));
      assertEquals(-par.score(), Par.of(turned, Vulnerability.EAST_WEST, dealer.next()).score());
    }
  }
}
