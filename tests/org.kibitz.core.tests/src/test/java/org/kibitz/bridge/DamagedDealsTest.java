package org.kibitz.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.lin.LinWriter;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.pbn.PbnWriter;
import org.kibitz.testing.Run;

/** Damaged texts, most found by fuzzing, that must mean the same after they are written again. */
class DamagedDealsTest {
  private static final String DEAL =
      """
      [Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
      [Vulnerable "NS"]
      """;
  private static final String BID = DEAL + "[Auction \"N\"]\n4S AP\n";

  private static List<?> records(String pbn) {
    return new Paste("pbn", pbn)
        .boards().stream()
            .map(board -> List.of(board.deal(), board.calls().size(), board.play().legalCards()))
            .toList();
  }

  private static String annotate(String pbn) {
    return Run.withInput(
            pbn.getBytes(StandardCharsets.UTF_8), "annotate", "-i", "-", "--recalculate")
        .out();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        BID + "[Play \"E\"]\nH2 {never closed",
        BID + "[Play \"E\"]H2 {never closed",
        DEAL + "\n12 345\n",
        DEAL + "\ns\n",
        DEAL + "[Site \"\"]\u001A",
        DEAL + "[Site \"cut short\0",
        "[ParContract \"\n" + DEAL + "[Event \"\"][Event \"\"]"
      })
  void annotatingKeepsTheRecordAndIsDoneAfterOneRun(String pbn) {
    String once = annotate(pbn);
    assertTrue(once.contains("NS 2210") || once.contains("NS 7S="), once);
    assertEquals(records(pbn), records(once));
    assertEquals(once, annotate(once));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        DEAL + "[Deal{}r",
        "[Deal \"N\t:A...\"]",
        BID + "what {never closed\n\n[Play \"E\"]\nH2",
        DEAL + "[{}Deal \"",
        BID + "[Play \"E\"]%\nH2",
        BID + "[Play \"E\"]\n%H3 D3\nH2 what"
      })
  void anExportKeepsTheRecord(String pbn) {
    assertEquals(records(pbn), records(PbnWriter.write(Paste.read(pbn).getFirst())));
  }

  @ParameterizedTest
  @ValueSource(strings = {"é", "à", "†", "╠", "你", "😠"})
  void theLastByteOfALetterIsNoSpace(String letter) {
    String damaged = DEAL.replace(" .AKQ", " .A%sKQ");
    assertEquals(records(damaged.formatted("z")), records(damaged.formatted(letter)));
  }

  @Test
  void linCannotHoldALeadFromTheWrongSide() {
    Board board = Paste.read(BID + "[Play \"W\"]\nC2").getFirst();
    assertEquals(1, board.play().cards().size());
    assertFalse(LinWriter.line(board).contains("pc|"));
  }

  @Test
  void aWordWithAccentsIsOneWord() {
    Board board = Paste.read(DEAL + "[Auction \"N\"]\n1S Pàssé").getFirst();
    assertEquals(1, board.calls().size());
    assertEquals("\"Pàssé\" is not a call", board.faults().getFirst().message());
  }

  @Test
  void aBlankLineIsMeantIfADirectiveFollows() {
    String auction = "[Auction \"S\"]\nAP\n\n";
    assertEquals(1, Paste.read(auction + DEAL).size());
    assertEquals(2, Paste.read(auction + "% the next\n" + DEAL).size());
  }

  @Test
  void aWholePlayGivesItsResultThoughMoreIsPromised() {
    var play = new StringBuilder("[Play \"E\"]\n");
    "23456789TJQKA".chars().forEach(rank -> play.append("H# D# C# S#\n".replace('#', (char) rank)));
    assertEquals(13, Paste.read(BID + play + "+").getFirst().outcome().tricks());
  }
}
