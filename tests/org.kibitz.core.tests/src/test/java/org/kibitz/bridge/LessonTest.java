package org.kibitz.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.kibitz.bridge.rules.Seat.EAST;
import static org.kibitz.bridge.rules.Seat.NORTH;
import static org.kibitz.bridge.rules.Seat.WEST;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.diagram.Scene;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.study.Findings;
import org.kibitz.bridge.study.Study;

class LessonTest {
  /** South goes down in 4♠ by not finessing in diamonds. */
  private static final String GAME =
      """
      [Deal "S:AQT982.K54.83.A2 65.A86.KT4.KJT95 KJ4.Q73.AQ52.764 73.JT92.J976.Q83"]
      [Declarer "S"][Contract "4S"][Result "9"][Hidden "new"]
      [Play "W"]
      CJ C4 C8 CA
      S5 SK S3 S2
      S6 S4 S7 SA
      H6 H7 H9 H4
      C9 C6 C3 C2
      """;

  private static final String LAST_TRICK = "D4 DA D6 D3";

  private static String summary(String pbn) {
    Board board = Paste.read(pbn).getFirst();
    return Findings.summary(board, Study.trace(board, new Solver()));
  }

  @Test
  void hiddenHandsStayDownUntilThePlayEndsButDummyIsFaced() {
    var game = new BridgeGame(Paste.read(GAME).getFirst(), 1);
    var hidden =
        game.line().stream()
            .map(step -> Scene.of(game.board(), step).asProblem().hidden())
            .toList();
    assertEquals(Set.of(NORTH, EAST, WEST), hidden.getFirst());
    assertEquals(Set.of(EAST, WEST), hidden.get(1));
    assertEquals(Set.of(), hidden.getLast());
  }

  @Test
  void theSummaryNamesTheCardThatLostTheContract() {
    assertEquals(
        "Best play gives declarer 10 tricks. Declarer gave away 1 and the defence none."
            + " At trick 6, dummy's ♦A lost the contract.",
        summary(GAME + LAST_TRICK));
  }

  @Test
  void orElseTheClaim() {
    assertEquals(
        "Best play gives declarer 10 tricks. No card cost a trick."
            + " The result is 9 tricks, where best play after the last card recorded gives 10.",
        summary(GAME));
  }
}
