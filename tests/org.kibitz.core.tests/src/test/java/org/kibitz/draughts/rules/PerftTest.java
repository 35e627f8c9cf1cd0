package org.kibitz.draughts.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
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
}
