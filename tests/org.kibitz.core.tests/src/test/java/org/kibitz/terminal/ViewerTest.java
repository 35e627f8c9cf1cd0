package org.kibitz.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.terminal.Keyboard.DOWN;
import static org.kibitz.terminal.Keyboard.END;
import static org.kibitz.terminal.Keyboard.ENTER;
import static org.kibitz.terminal.Keyboard.ESCAPE;
import static org.kibitz.terminal.Keyboard.HOME;
import static org.kibitz.terminal.Keyboard.LEFT;
import static org.kibitz.terminal.Keyboard.PAGE_DOWN;
import static org.kibitz.terminal.Keyboard.PAGE_UP;
import static org.kibitz.terminal.Keyboard.RIGHT;
import static org.kibitz.terminal.Keyboard.UP;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.presentation.Palette;
import org.kibitz.testing.Corpus;

/** The viewer's screens, drawn into frames with no terminal. */
class ViewerTest {
  private static final Looks PLAIN = new Looks(Palette.PRINT, 0);

  @TempDir Path folder;
  private Stage stage;

  private void open(Path path) throws Exception {
    stage = new Viewer(GameKinds.onClassPath(), ReadOptions.DEFAULT).stage(path);
    settled(80, 24, PLAIN);
  }

  @AfterEach
  void quit() {
    stage.quit();
  }

  private List<AttributedString> settled(int width, int height, Looks looks) throws Exception {
    while (true) {
      var frame = new Frame(width, height, looks);
      stage.draw(frame);
      if (!stage.isBusy()) {
        return frame.lines();
      }
      stage.await();
    }
  }

  /** Presses named keys and types other texts, and returns the screen. */
  private String press(String... keys) throws Exception {
    for (String key : keys) {
      boolean named = Character.isUpperCase(key.charAt(0));
      for (String each : named ? new String[] {key} : key.split("")) {
        stage.press(each);
        settled(80, 24, PLAIN);
      }
    }
    return String.join("\n", settled(80, 24, PLAIN));
  }

  /** The numbers of the games in the table. */
  private String games(String... keys) throws Exception {
    var rows = press(keys).lines().skip(2).limit(20).filter(line -> line.matches(" +\\d.*"));
    return rows.map(line -> line.strip().split(" ")[0]).collect(Collectors.joining(" "));
  }

  /** What is highlighted in the score. */
  private String current(String... keys) throws Exception {
    press(keys);
    var lit = new StringBuilder();
    for (AttributedString line : settled(80, 24, PLAIN).subList(1, 22)) {
      for (int at = 34; at < line.length(); at++) {
        AttributedStyle style = line.styleAt(at);
        lit.append(style.equals(style.inverse()) ? line.charAt(at) : "");
      }
    }
    return lit.toString();
  }

  private static void assertShows(String text, String screen) {
    assertTrue(screen.contains(text), () -> "no '" + text + "' on\n" + screen);
  }

  @Test
  void filtersDraughts() throws Exception {
    open(Corpus.own("front/club.pdn"));
    assertEquals("2", games("/muller", ENTER));
    assertShows("1 of 3 games", press());
    assertEquals("1 2 3", games("c"));
    assertEquals("1", games("r"));
    assertEquals("2", games("r"));
    assertEquals("3", games("r"));
    assertEquals("1 2", games("cy1990-2005", ENTER));
    assertEquals("1", games("e2200", ENTER));
    assertEquals("2 3", games("cy2000-", ENTER));
    assertEquals("3", games("cy2010", ENTER));
  }

  @Test
  void aFilterCanBeCancelledOrRefused() throws Exception {
    open(Corpus.own("front/slam.pbn"));
    assertEquals("2", games("o4h"));
    assertEquals("1 2", games(ESCAPE));
    assertShows("'soon' is not a year", press("ysoon", ENTER));
    assertShows("No game passes", press(Keyboard.ERASE_LINE, "1066", ENTER, ENTER));
  }

  @Test
  void pagesThroughGamesInTheSortedOrder() throws Exception {
    open(Corpus.own("front/club.pdn"));
    assertEquals("3 1 2", games("s"));
    assertEquals("2 1 3", games("S"));
    assertShows("Game 2 · 1 of 3", press(ENTER, PAGE_UP));
    assertShows("Willem (2300)", press(PAGE_DOWN));
    assertShows("2 of 3", press(ESCAPE));
  }

  @Test
  void walksVariationsAndFlips() throws Exception {
    open(Corpus.own("front/club.pdn"));
    assertEquals("19-23", current(ENTER, RIGHT, RIGHT));
    assertEquals("18-23", current(DOWN));
    assertEquals("33-29", current(END));
    assertEquals("19-23", current(UP));
    assertEquals("32-28", current(LEFT));
    assertEquals("", current(HOME));
    assertTrue(press().indexOf(" b ") < press().indexOf(" w "));
    assertTrue(press("f").indexOf(" w ") < press().indexOf(" b "));
    assertShows("WhiteElo 2300", press("t"));
  }

  @Test
  void stepsByTrickAndByCard() throws Exception {
    open(Corpus.own("front/slam.pbn"));
    assertEquals("♥A♦2♣2♠2", current(ENTER, RIGHT));
    assertEquals("♠AEast", current("."), "the card, and the seat whose turn it is");
    assertShows("North–South 2 · East–West 0", press(END));
    assertShows("N  0 13  0 13  0", press("d"));
    assertFalse(press("d").contains("Par NS"));
  }

  @Test
  void findsGamesOfBothKindsAsTheUserTypes() throws Exception {
    open(Corpus.own("front"));
    String both = press(Keyboard.FIND, "zo");
    assertShows("2 of 5 games", both);
    assertShows("slam.pbn", both);
    assertShows("1 of 5 games", press("e mul"));
    assertShows("山田 太郎 (2100) – Zoë Müller (2400)", press(ENTER));
    assertShows("Find: zoe mul", press(Keyboard.FIND));
    assertShows("Willem", press(Keyboard.ERASE_LINE, "main road"));
    assertShows("2 files", press(ESCAPE));
  }

  @Test
  void findsByHandsAndSaysWhatItExpects() throws Exception {
    open(Corpus.own("front"));
    assertShows("Find by hand:", press(Keyboard.FIND, Keyboard.TAB));
    assertShows("slam.pbn", press("contract 7"));
    assertFalse(press(" nonsense").contains("slam.pbn"));
  }

  @Test
  void offersOnlyTheSearchesThatSuitAFile() throws Exception {
    open(Corpus.own("front/club.pdn"));
    assertShows("Find by position:", press(Keyboard.FIND, Keyboard.TAB));
  }

  @Test
  void exploresAnOpeningAndListsItsGames() throws Exception {
    String games = "1. 32-28 19-23 2-0\n\n1. 32-28 18-23 0-2\n\n1. 32-28 19-23 1-1\n\n1. 31-27 2-0";
    open(Files.writeString(folder.resolve("a.pdn"), games));
    assertTrue(press(ENTER, "x").matches("(?s).*32-28 +3 +33% +33% +33%.*31-27 +1 +100%.*"));
    assertTrue(press(RIGHT).matches("(?s).*3 of 4 games.*19-23 +2 .*18-23 +1 .*"));
    assertShows("Explorer  32-28 18-23", press(DOWN, RIGHT));
    assertEquals("2", games(ENTER));
    assertEquals("18-23", current(ENTER));
    assertEquals("1 2 3", games(ESCAPE, ESCAPE, LEFT, ENTER));
    assertEquals("3", games("rrr"));
  }

  @Test
  void marksTheCardsThatCostAndGoesToThem() throws Exception {
    String ending =
        """
        [Deal "N:AQ... 32... 54... KJ..."]
        [Contract "1NT"]
        [Declarer "E"]
        [Play "S"]
        S4 SJ SA S2
        S5 SK SQ S3
        """;
    open(Files.writeString(folder.resolve("a.pbn"), ending));
    assertFalse(press(ENTER).contains("♠A(−1)"));
    assertShows("♠A(−1)", press("d"));
    assertShows("North to play", press("m"));
  }

  @Test
  void goesToAGameAndNarrowsAFolder() throws Exception {
    open(Corpus.own("front"));
    assertShows("1 of 2 files", press("/club", ENTER));
    assertShows("Game 3 · 1 of 3", press(ENTER, "s", END, "g3", ENTER, ENTER));
    assertShows("no game '4'", press(ESCAPE, "g4", ENTER));
  }

  @Test
  void followsAFileThatIsChangedEmptiedDeletedAndPutBack() throws Exception {
    String game = "[White \"%s\"]\n1. 32-28 *\n\n";
    Path file = Files.writeString(folder.resolve("a.pdn"), game.formatted("Ada").repeat(3));
    open(file);
    press("/ad", ENTER, DOWN, ENTER);
    Files.writeString(file, game.formatted("Bo") + game.formatted("Adam").repeat(2));
    assertShows("the file has changed", press());
    assertShows("changed while it was open", press(PAGE_DOWN));
    assertEquals("2 3", games(ESCAPE));
    assertShows("Game 3 · 2 of 2", press(ENTER));
    press(ESCAPE);
    Files.writeString(file, "");
    assertShows("the file is empty", press());
    Files.delete(file);
    assertShows("no such file", press(ENTER));
    assertFalse(press().contains("Adam"));
    Files.writeString(file, game.formatted("Adele"));
    assertShows("Adele", press(ENTER));
  }

  @Test
  @Timeout(60)
  void findFollowsFilesThatAreChangedAddedAndDeleted() throws Exception {
    String game = "[White \"%s\"]\n1. 32-28 *\n\n";
    Path first = Files.writeString(folder.resolve("a.pdn"), game.formatted("Ada"));
    open(folder);
    assertShows("Ada", press(Keyboard.FIND, "ad"));
    Files.writeString(first, game.formatted("Adele"));
    assertFalse(waitFor("Adele").contains("Ada"));
    Files.delete(first);
    Files.writeString(folder.resolve("b.pdn"), game.formatted("Adrian"));
    assertFalse(waitFor("Adrian").contains("Adele"));
  }

  private String waitFor(String text) throws Exception {
    while (!press().contains(text)) {
      stage.await();
    }
    return press();
  }

  @Test
  void wideNamesKeepTheirColumns() throws Exception {
    open(Corpus.own("front/club.pdn"));
    var dates = press().lines().filter(line -> line.matches(".*\\d{4}\\.\\d\\d.*"));
    var columns =
        dates.map(line -> new AttributedString(line.split("\\d{4}\\.")[0]).columnLength());
    assertEquals(1, columns.distinct().count());
  }

  @Test
  void aBadFileInAFolderLeavesTheListUsable() throws Exception {
    Files.write(folder.resolve("a.pdn"), new byte[] {0, 1, 2, 0, -1, 0, 0, 7});
    Files.copy(Corpus.own("front/club.pdn"), folder.resolve("b.pdn"));
    open(folder);
    assertShows("a.pdn: ", press(ENTER));
    assertShows("3 games", press(DOWN, ENTER));
  }

  @Test
  void aLongTableFillsToItsEnd() throws Exception {
    String games = Files.readString(Corpus.own("front/club.pdn")) + "\n";
    open(Files.writeString(folder.resolve("long.pdn"), games.repeat(10_000)));
    assertShows("30,000 games", press());
    assertShows("Game 30,000 of 30,000", press(END, ENTER));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bridge/real", "bridge/cases", "draughts/real/online", "draughts/cases"})
  void drawsTheFirstGameOfEveryFileOfTheCorpus(String part) throws Exception {
    open(Corpus.own("front"));
    for (Path file : GameKinds.onClassPath().files(Corpus.outside(part), failure -> {})) {
      stage.quit();
      open(file);
      assertShows("Game 1 of ", press(ENTER, RIGHT, END, "f"));
    }
  }

  @Test
  void anyKeysAtAnySizeGiveAFrameThatFits() throws Exception {
    var keys = new ArrayList<>(List.of("/oryescSdftjkgmx,.?4山".split("")));
    keys.addAll(
        List.of(UP, DOWN, LEFT, RIGHT, HOME, END, PAGE_UP, PAGE_DOWN, ENTER, ENTER, ESCAPE));
    var random = new Random(8);
    open(Corpus.own("front"));
    for (int round = 0; round < 1500; round++) {
      stage.press(keys.get(random.nextInt(keys.size())));
      if (!stage.isOpen()) {
        open(Corpus.own("front"));
      }
      int width = 1 + random.nextInt(130);
      var looks = new Looks(Palette.PRINT, 8 * random.nextInt(2));
      for (AttributedString line : settled(width, 1 + random.nextInt(50), looks)) {
        assertTrue(line.columnLength() <= width, line::toString);
      }
    }
  }
}
