package org.kibitz.draughts.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.kibitz.testing.Corpus;

/**
 * The counts are those of the dctl library and, for Turkish, of kish. The true Thai start and
 * Spantsiretti have no published counts; theirs come from one separate computation.
 */
class PerftTest {
  /** Deeper counts are left to the command line and the benchmark. */
  private static final long MOST_NODES = 12_000_000;

  @TestFactory
  Stream<DynamicTest> countsMatchThePublishedOnes() {
    return Corpus.rows(Corpus.own("draughts/perft.tsv")).stream()
        .map(
            row -> DynamicTest.dynamicTest(row.get("type") + " " + row.get("fen"), () -> run(row)));
  }

  private static void run(Map<String, String> row) {
    Variant variant = Variant.parse(row.get("type"));
    Position start =
        row.get("fen").isEmpty() ? variant.start() : Fen.parse(row.get("fen"), variant);
    int depth = 0;
    for (String count : row.get("nodes").split(" ")) {
      long nodes = Long.parseLong(count);
      if (nodes <= MOST_NODES) {
        depth++;
        assertEquals(nodes, Perft.count(start, depth, !row.get("routes").isEmpty()), "at " + depth);
      }
    }
  }

  /** The last ply is counted on bitboards, and has to agree with the moves that a search lists. */
  @ParameterizedTest
  @EnumSource(GameType.class)
  void crowdedBoardsHaveAsManyMovesAsAreListed(GameType type) {
    var random = new Random(type.number());
    Variant variant = Variant.of(type);
    for (int board = 0; board < 1500; board++) {
      var pieces = new Position.Builder(variant);
      Side turn = Side.values()[board % 2];
      for (int square : variant.grid().squares()) {
        int draw = random.nextInt(40);
        if (draw < 18) {
          pieces.put(
              square, Piece.of(draw < 4 ? turn : turn.opponent(), draw == 4 && board % 3 == 0));
        }
      }
      Position position = pieces.toMove(turn);
      assertEquals(
          position.legalMoves().size(), Perft.count(position, 1, false), position::toString);
    }
  }
}
