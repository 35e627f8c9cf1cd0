package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.testing.Corpus;
import org.kibitz.testing.Run;

/** {@code list}, {@code show} and {@code check}. */
class ReadingCommandsTest {
  private static final Path CLUB = Corpus.own("front/club.pdn");
  private static final Path SLAM = Corpus.own("front/slam.pbn");

  @TempDir Path folder;

  private static List<String> field(Run run, String name) {
    return run.json().stream().map(row -> row.get(name).getAsString()).toList();
  }

  @Test
  void listLinesUpWideNames() {
    assertEquals(
        """
        #  White       Elo  Black        Elo  Result  Date        Event         Moves
        1  Willem     2300  Boris       2250  2-0     1995.01.02  Winter cup        2
        2  山田 太郎  2100  Zoë Müller  2400  0-2     2004.05.06  東京オープン      1
        3  Anna             Willem            1-1     2010.07.08  Winter cup        1
        """,
        Run.kibitz("list", CLUB).out());
  }

  @ParameterizedTest
  @CsvSource({
    "--player, willem, 1 3",
    "--player, MULLER, 2",
    "--result, 1-0, 1",
    "--from-year, 2004, 2 3",
    "--to-year, 2004, 1 2",
    "--min-rating, 2200, 1",
    "--sort, white, 3 1 2",
    "--sort, blackElo, 1 2 3"
  })
  void listFiltersAndSorts(String option, String value, String games) {
    assertEquals(
        List.of(games.split(" ")),
        field(Run.kibitz("list", CLUB, option, value, "--json"), "game"));
  }

  @Test
  void aFilterOfOneKindLeavesOutTheOther() {
    Run run = Run.kibitz("list", CLUB, SLAM, "--contract", "4H", "--json");
    assertEquals(List.of(SLAM.toString()), field(run, "file"));
    assertEquals(List.of("2"), field(run, "game"));
  }

  @Test
  void listSortsAcrossFiles() throws IOException {
    Path other = Files.writeString(folder.resolve("b.pdn"), "[White \"Bert\"]\n1. 32-28 *\n");
    Run run = Run.kibitz("list", CLUB, other, "--sort", "white", "--reverse", "--json");
    assertEquals(List.of("山田 太郎", "Willem", "Bert", "Anna"), field(run, "white"));
  }

  @Test
  void csvHoldsNoFormula() throws IOException {
    String game = "[White \"=1+1\"]\n[Black \"@x, y\"]\n[Event \"-2\"]\n1. 32-28 *\n";
    Path file = Files.writeString(folder.resolve("a.pdn"), game);
    assertEquals(
        List.of(
            "file,game,white,whiteElo,black,blackElo,result,date,event,moves",
            file + ",1,'=1+1,,\"'@x, y\",,*,,'-2,1"),
        Run.kibitz("list", file, "--csv").out().lines().toList());
  }

  @Test
  void showPrintsADealWithItsAuctionAndPlay() {
    assertEquals(
        """
        Nora & Sam – Edna & Walt  7♠ N =
        Board 1
        Club night · 2021.03.04

        Dealer N              North Nora
        Vulnerable None       ♠ AKQJT9876543        Contract 7♠ by N
                              ♥ –
                              ♦ –
                              ♣ –

        West Walt                                   East Edna
        ♠ –                       ♠2                ♠ –
        ♥ –                   ♣2      ♥A            ♥ KQJT98765432
        ♦ –                       ♦2                ♦ –
        ♣ AKQJT9876543                              ♣ –

                              South Sam
                              ♠ –
                              ♥ –
                              ♦ AKQJT9876543
                              ♣ –

        West  North East  South
              7♠    Pass  Pass
        Pass
        """,
        Run.kibitz("show", SLAM, "--at", 4).out().split("\nTricks")[0]);
  }

  @Test
  void showGivesFactsAsJson() {
    JsonObject deal = Run.kibitz("show", SLAM, "--game", 2, "--json").json().getFirst();
    assertEquals("4H", deal.get("contract").getAsString());
    assertEquals("Spring pairs", deal.getAsJsonObject("tags").get("Event").getAsString());
    assertEquals(
        List.of("B:W27,K46:B5,K10"), field(Run.kibitz("show", CLUB, "--game", 2, "--json"), "fen"));
    assertTrue(Run.kibitz("show", CLUB, "--game", 4).err().contains("the last is 3"));
  }

  @Test
  void checkNamesTheLineOfAnIllegalMove() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.pdn"), Files.readString(CLUB).replace("31-27", "31-22"));
    Run run = Run.kibitz("check", file);
    assertEquals(1, run.status());
    assertTrue(run.out().startsWith(file + ":20: game 2: "), run.out());
    assertTrue(run.out().endsWith(": 3 games, 6 moves, 2 legal\n"), run.out());
    assertEquals(List.of("2"), field(Run.kibitz("check", file, "--json"), "legalGames"));
    assertEquals(0, Run.kibitz("check", CLUB, SLAM).status());
  }

  @Test
  void checkCountsRepeatsOfAWarningButJsonHasAll() throws IOException {
    String game = "[GameType \"20\"]\n1. 32-28 (1. 32-22) *\n\n";
    Path file = Files.writeString(folder.resolve("a.pdn"), game.repeat(10));
    List<String> lines = Run.kibitz("check", file).out().lines().toList();
    assertEquals(5, lines.size(), lines::toString);
    assertTrue(lines.get(3).startsWith(file + ": warning: 7 more of: "));
    assertEquals(
        10,
        Run.kibitz("check", file, "--json").json().getFirst().getAsJsonArray("problems").size());
  }
}
