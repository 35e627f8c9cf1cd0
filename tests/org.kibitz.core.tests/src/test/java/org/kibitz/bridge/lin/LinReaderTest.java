package org.kibitz.bridge.lin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.board.Remarks;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.pbn.PbnWriter;

class LinReaderTest {
  private static final String DEAL =
      "md|1SAKJ952HA83D4CK76,S7H964DQT852CAT83,SQ84HK72DA963CJ52|sv|o|";
  private static final String BID = DEAL + "mb|4S|mb|p|mb|p|mb|p|";

  private static List<Board> boards(String text) {
    return new Paste("lin", text).boards();
  }

  private static List<String> values(String text, String tag) {
    return boards(text).stream().map(board -> board.tag(tag)).toList();
  }

  @Test
  void namesBelongToTheirBoardWhereverTheyStand() {
    assertEquals(List.of("a", "b"), values("pn|a,,,|" + BID + "pn|b,,,|" + BID, "South"));
    assertEquals(List.of("a", "b"), values(DEAL + "pn|a,,,|" + DEAL + "pn|b,,,|", "South"));
    assertEquals(
        List.of("a", "b"), values("pn|a,,,|qx|o1|" + DEAL + "pn|b,,,|qx|c1|" + DEAL, "South"));
    assertEquals(
        List.of("a", "b", "a"),
        values("pn|a,,,,b,,,|qx|o1|" + DEAL + "qx|c1|" + DEAL + "qx|o2|" + DEAL, "South"));
  }

  @Test
  void aStrayBarHidesNoBoard() {
    assertEquals(
        List.of("1", "2"), values("qx|o1|" + DEAL + "|sk||\nqx|o2|" + DEAL + "|", "Board"));
  }

  @Test
  void alertsAndCommentsStayWithTheirCallOrCard() {
    Board board =
        boards(DEAL + "nt|Hi!Sit down|mb|4S!|an|6+ !S|nt|bold|mb|ppp|pc|cA|nt|the !CA|pc|c2|")
            .getFirst();
    assertEquals(List.of("Hi!Sit down"), board.commentary());
    assertEquals(
        new Remarks(true, "6+ ♠", List.of(), List.of("bold")), board.calls().getFirst().remarks());
    assertEquals(List.of("the ♣A"), board.play().cards().getFirst().remarks().comments());
    Board again =
        boards(LinWriter.line(new Paste("pbn", PbnWriter.write(board)).boards().getFirst()))
            .getFirst();
    assertEquals(
        List.of(board.commentary(), board.calls(), board.play()),
        List.of(again.commentary(), again.calls(), again.play()));
  }

  @Test
  void theHeadersResultFillsAGapAndIsKeptWhereItDiffers() {
    List<Board> boards =
        boards(
            "vg|Cup,1,I,7,8,A,0,B,0|rs|4SS+1,4SS-1,3NWx-1,|qx|o7|"
                + BID
                + "qx|c7|"
                + BID
                + "mc|10|qx|o8|"
                + DEAL);
    assertEquals(
        List.of("4♠ S +1", "4♠ S =", "3NT× W −1"),
        boards.stream().map(board -> board.outcome().resultText()).toList());
    assertEquals("4SS-1", boards.get(1).tag(Board.LISTED_RESULT));
    assertEquals(
        "the match's header lists 4♠ S −1, but the board has 4♠ S =",
        boards.get(1).faults().getFirst().message());
  }

  @Test
  void faultsHaveTheirLines() {
    assertEquals(
        List.of(new Fault(3, Fault.Kind.ILLEGAL, "trick 1: North does not hold CK")),
        boards(BID + "\r\npc|CA|pg||\r\npc|CK|pc|C4|").getFirst().faults());
  }
}
