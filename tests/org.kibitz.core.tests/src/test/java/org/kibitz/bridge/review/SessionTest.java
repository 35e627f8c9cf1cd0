package org.kibitz.bridge.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;
import org.kibitz.testing.Corpus;

class SessionTest {
  private static Session around(Path path, int row) throws IOException {
    try (GameFile file =
        new GameKinds(List.of(new BridgeKind())).open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      file.scan(List.of(), Progress.NONE);
      return Session.around(file, row, Progress.NONE);
    }
  }

  private static Session of(String pbn) {
    var games = new TreeMap<Integer, Board>();
    new Paste("pbn", pbn).boards().forEach(board -> games.put(games.size(), board));
    return new Session(games, false);
  }

  @Test
  void aMitchellHasAPairOneInEachDirection() {
    Session session =
        of("[ScoreTable \"PairId_NS;PairId_EW;Score_NS\"]\n1 1 420\n2 2 450\n10 10 -50\n");
    assertEquals(
        List.of("Pair 1 EW", "Pair 1 NS", "Pair 2 EW", "Pair 2 NS", "Pair 10 EW", "Pair 10 NS"),
        session.pairs());
    PairLine line = session.boardsOf("Pair 2 EW").getFirst();
    assertEquals(-450, line.score());
    assertEquals(0, line.percentage().orElseThrow());
    assertEquals(-6, line.crossImps().orElseThrow());
    assertEquals(-1, line.impsAgainst(420));
  }

  @Test
  void aTablesOwnResultCountsOnceBesideATravellerWithoutPairs() {
    Session session =
        of(
            "[North \"A\"][Vulnerable \"None\"][Contract \"4S\"][Declarer \"N\"][Result \"10\"][ScoreTable \"Score_NS\"]\n420 450 420");
    assertEquals(List.of(450, 420), session.boardsOf("A").getFirst().field());
  }

  @Test
  void theRoomsOfAMatchAreCompared() throws IOException {
    Session session = around(Corpus.own("bridge/cases/r10-two-rooms.lin"), 1);
    Board board = session.boardsOf("nquill & smarsh").getFirst().board();
    assertEquals(List.of(6), session.matchOf(board).stream().map(MatchLine::imps).toList());
  }

  @Test
  void aSessionEndsWithItsStage() throws IOException {
    Session session = around(Corpus.outside("bridge/real/rpbridge-example3.pbn"), 3);
    assertEquals(16, session.boardsOf("Balicki & Zmudzinski").size());
    assertFalse(session.contains(32));
  }

  @Test
  void pairsAreNamedFromTheRanking() throws IOException {
    Session session = around(Corpus.outside("bridge/real/ruter-ruter71.pbn"), 5);
    assertEquals(16, session.pairs().size());
    assertEquals(21, session.boardsOf("Rudi Dahl - Marit Dahl").size());
  }

  /** RealBridge writes each table's IMPs, which are an outside answer. */
  @Test
  void impsAreThoseOfTheScoringProgram() throws IOException {
    Session session = around(Corpus.outside("bridge/real/realbridge-example2.pbn"), 0);
    List<MatchLine> lines =
        session.matchOf(
            session.boardsOf("Markus Knob#39415 & Clemens Wanha#184195").getFirst().board());
    assertFalse(lines.isEmpty());
    for (MatchLine line : lines) {
      assertEquals("" + line.imps(), line.board().tag("ScoreIMP").split(" ")[1]);
    }
  }
}
