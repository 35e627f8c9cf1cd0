package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.kibitz.draughts.rules.Side;
import org.kibitz.testing.Corpus;

class RealFilesTest {
  @TestFactory
  Stream<DynamicTest> everyFileGivesItsCountsAndVariant() throws IOException {
    Path folder = Corpus.outside("draughts/real");
    Map<String, String> variants = new HashMap<>();
    for (String line : Files.readAllLines(folder.resolve("SOURCES.md"))) {
      String[] cells = line.split("\\|");
      if (cells.length > 2) {
        variants.put(cells[1].strip(), cells[2].strip().split(",")[0]);
      }
    }
    return Corpus.rows(folder.resolve("expected.tsv")).stream()
        .map(row ->
            DynamicTest.dynamicTest(
                row.get("file"),
                () -> verify(folder.resolve(row.get("file")), row, variants.get(row.get("file")))));
  }

  private static void verify(Path file, Map<String, String> row, String variant) {
    Pdn pdn = Pdn.read(file);
    String name = file + " " + pdn.messages();
    assertCount(row.get("games"), pdn.tally().games(), name);
    assertCount(row.get("plies"), pdn.tally().moves(), name);
    assertCount(row.get("legal_games"), pdn.tally().legalGames(), name);
    for (DraughtsGame game : pdn.games()) {
      assertTrue(game.variant().name().startsWith(variant), name + game.variant());
    }
    Pdn again = Pdn.of(pdn.export());
    assertEquals(pdn.tally(), again.tally(), name + again.messages());
    for (int game = 1; game <= pdn.games().size(); game++) {
      assertEquals(pdn.finalFen(game), again.finalFen(game), name);
      assertEquals(pdn.game(game).title(), again.game(game).title(), name);
      assertEquals(pdn.game(game).entries.size(), again.game(game).entries.size(), name + game);
    }
  }

  private static void assertCount(String expected, long actual, String name) {
    if (!expected.isEmpty()) {
      assertEquals(Long.parseLong(expected), actual, name);
    }
  }

  @Test
  void cyrillicNamesAreReadInEveryEncoding() {
    assertEquals("Абаулин В.", real("russian/abatsiev-cp1251.pdn").cell(1, "white"));
    assertEquals("Абаулин В.", real("standard/fail/abatsiev.pdn").cell(1, "white"));
    assertEquals("Блиндер Б.", real("russian/ussr1947-cp866.pdn").game(1).tags().get("White"));
  }

  @Test
  void firstFigureOfAnEnglishResultIsBlacks() {
    Pdn pdn = real("english/tinsley.pdn");
    long first = pdn.games().stream().filter(g -> "1-0".equals(g.tags().get("Result"))).count();
    assertEquals(first, pdn.count("result", "black"));
    assertEquals(first, pdn.count("result", "2-0"));
  }

  @Test
  void playStrategysFirstPlayerIsWhite() {
    Pdn pdn = real("online/playstrategy-american.pdn");
    assertEquals("mxnslyy", pdn.cell(1, "white"));
    assertEquals("1564", pdn.cell(1, "blackElo"));
    assertEquals(Side.BLACK, pdn.game(1).winner());
  }

  private static Pdn real(String file) {
    return Pdn.read(Corpus.outside("draughts/real/" + file));
  }
}
