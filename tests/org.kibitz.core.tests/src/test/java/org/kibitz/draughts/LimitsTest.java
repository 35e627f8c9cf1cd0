package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.testing.Run;
import org.kibitz.testing.Shell;

/** Passing a limit is reported, and the next game still loads. */
class LimitsTest {
  private static final String NEXT = "\n\n[Event \"Next\"]\n1. 32-28 *\n";
  private static final String KINGS = "[GameType \"20\"] [FEN \"W:WK47:BK4\"]\n";
  private static final String SHUFFLE = "47-42 4-10 42-47 10-4\n";

  @Test
  void variationsNest64Deep() {
    assertEquals(List.of(), Pdn.of("32-28" + " (31-27".repeat(64) + ")".repeat(64)).messages());
    assertRefused("32-28" + " (31-27".repeat(65) + ")".repeat(65), "deeper than 64");
    assertRefused("32-28 " + "(".repeat(500_000), "deeper than 64");
  }

  @Test
  void gameHas50000Moves() {
    assertEquals(50_000, Pdn.end(Pdn.of(KINGS + SHUFFLE.repeat(12_500)).game(1)).ply());
    assertRefused(KINGS + SHUFFLE.repeat(12_501), "50000 moves");
  }

  @Test
  void gameHas16Megabytes() {
    Pdn pdn = assertRefused("[Event \"Long\"] 32-28 {" + "word ".repeat(3_500_000) + "}", "16 MB");
    assertEquals("Long", pdn.cell(1, "event"));
  }

  @Test
  void captureSearchIsBounded() {
    // A king among men on every second row and file has more routes than anyone could list.
    Grid grid = Variant.parse("27").grid();
    String lattice =
        IntStream.of(grid.squares())
            .filter(square -> grid.row(square) % 2 == 1 && grid.row(square) < grid.height() - 1)
            .mapToObj(square -> grid.name(square, false))
            .collect(Collectors.joining(","));
    assertRefused("[GameType \"27\"] [FEN \"W:WK3:B" + lattice + "\"] 3x3", "limit of 20000");
  }

  @Test
  void gameHas1000Tags() {
    assertRefused("[Event \"Many\"]\n" + "[Note \"a\"]\n".repeat(1000) + "32-28", "1000 tags");
  }

  @Test
  void gameThatWasNotReadWholeIsNotExported(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("long.pdn"), KINGS + SHUFFLE.repeat(12_501));
    Path copy = folder.resolve("copy.pdn");
    Run run = Run.kibitz("export", file, "--to", "pdn", "-o", copy);
    assertEquals(1, run.status());
    assertTrue(run.err().contains("game 1: the game is read no further than 50000"), run.err());
    assertFalse(Files.exists(copy));
  }

  @Test
  void longTextIsCutShortWhereItIsShown() {
    String words = "word ".repeat(200_000);
    DraughtsGame game = Pdn.of("[Event \"" + words + "\"] 32-28 {" + words + "}").game(1);
    assertEquals(301, game.captions().getFirst().length());
    assertTrue(game.score().getLast().text().endsWith("too long to show in full)"));
    assertEquals(words.strip(), game.tags().get("Event"));
  }

  @Test
  void tableStopsAtHalfTheHeap(@TempDir Path folder) throws IOException {
    Files.write(
        folder.resolve("names.pdn"),
        IntStream.range(0, 200_000).mapToObj("[White \"%060d\"] *"::formatted).toList());
    String said = Shell.run(folder, "KIBITZ_JAVA_OPTS=-Xmx32m kibitz list names.pdn");
    assertTrue(said.contains("games fills half the memory; allow more"), said);
  }

  private static Pdn assertRefused(String game, String reason) {
    Pdn pdn = Pdn.of(game + NEXT);
    assertEquals(2, pdn.tally().games());
    assertEquals(1, pdn.tally().legalGames());
    assertTrue(pdn.messages().toString().contains(reason), pdn.messages().toString());
    assertEquals(1, Pdn.end(pdn.game(2)).ply());
    return pdn;
  }
}
