package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.board;
import static org.kibitz.ui.tests.User.click;
import static org.kibitz.ui.tests.User.clickButton;
import static org.kibitz.ui.tests.User.clickSpot;
import static org.kibitz.ui.tests.User.clickTab;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.middle;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.openOnBoard;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.run;
import static org.kibitz.ui.tests.User.screenshot;
import static org.kibitz.ui.tests.User.settle;
import static org.kibitz.ui.tests.User.text;
import static org.kibitz.ui.tests.User.type;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.bridge.diagram.TablePicture;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;

/** The bridge table: stepping, analysis, trying cards, watching a seat, results and annotating. */
class BridgeTableTest {
  /**
   * Declarer has ten tricks, until the king of clubs falls under the ace. The stored table is
   * wrong.
   */
  private static final String PAIRS =
      """
      [Event "Club"][Board "1"][Dealer "N"][Vulnerable "None"][PairNS "Pair 1"][PairEW "Pair 4"]
      [Deal "N:Q84.K72.A963.J52 T63.QJT5.KJ7.Q94 AKJ952.A83.4.K76 7.964.QT852.AT83"]
      [DoubleDummyTricks "11111111111111111111"][Result "9"]
      [Auction "N"] Pass Pass 1S =1= Pass 2S Pass 4S AP [Note "1:five or more"]
      [Play "W"]
      CA C2 C4 CK
      DQ DA D7 D4
      *
      [ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS"]
      1 4 4S S 9 CA -50
      2 5 4S S 10 CA 420
      3 6 2S S 9 S7 140

      [Event "Club"][Board "2"][Dealer "E"][Vulnerable "NS"]
      [Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
      [ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]
      1 4 7S N 13
      2 5 6S N 13
      """;

  private static final String HANDS =
      "md|1SAKJ952HA83D4CK76,S7H964DQT852CAT83,SQ84HK72DA963CJ52|sv|o|";

  private static int ply() {
    return cursor().step().ply();
  }

  private static String picture() {
    return board().picture().description();
  }

  private static boolean hasRow(String row) {
    return controls(Table.class)
        .flatMap(table -> Stream.of(table.getItems()))
        .map(User::textOf)
        .anyMatch(text -> text.startsWith(row));
  }

  @AfterEach
  void leaveTheMovesInFront() {
    clickTab("Moves");
  }

  @Test
  void keysStepByTrickAndByCard() {
    openOnBoard(write("steps.pbn", PAIRS));
    press("ARROW_RIGHT");
    await(4, BridgeTableTest::ply);
    awaitText("Tricks: North–South 0 · East–West 1 · West to lead");
    press("SHIFT+ARROW_RIGHT");
    awaitText("played ♦Q");
    press("END");
    awaitText("9 claimed");
    clickSpot(TablePicture.FIRST_CALL_SPOT + 2);
    awaitText("South's 1♠: five or more");
  }

  @Test
  void theSolverGivesTheGridAndMarksTheCardThatCost() {
    openOnBoard(write("analysis.pbn", PAIRS));
    awaitText("Par NS +420");
    await(false, () -> picture().contains("North: 1 1 1 1 1"));
    awaitText("♣K(−1)");
    awaitText("Trick 1: South's ♣K cost 1 trick");
    press("V");
    awaitText("♣A gives =");
    press("M");
    await(3, BridgeTableTest::ply);
    awaitText("♣K gives −1. ♣7 gives =");
    screenshot("bridge-values");
    press("V");
    await(false, () -> picture().contains("gives"));
  }

  @Test
  void anyLegalCardCanBeTriedAndTakenBack() {
    openOnBoard(write("trying.pbn", PAIRS));
    clickSpot(Card.parse("H9").index());
    awaitText("Your own line");
    clickSpot(Card.parse("SQ").index());
    awaitText("North must follow suit.");
    type("k");
    awaitText("played ♥K");
    type("hq");
    awaitText("played ♥Q");
    press("B");
    await(4, BridgeTableTest::ply);
    press("BS");
    await(3, BridgeTableTest::ply);
    press("R");
    await(0, BridgeTableTest::ply);
    type("ca");
    await(1, BridgeTableTest::ply);
    await(false, () -> cursor().isTrying());
  }

  @Test
  void aHandRecordIsPlayedInAContractFromTheGridOrTheKeyboard() {
    openOnBoard(write("record.pbn", PAIRS));
    press("PAGE_DOWN");
    awaitText("Par NS +2210");
    clickSpot(TablePicture.FIRST_GRID_SPOT + 4 * Strain.HEARTS.ordinal() + Seat.WEST.ordinal());
    awaitText("Contract 7♥ by W");
    type("a");
    awaitText("played ♠A");
    press("R", "R");
    awaitText("No play is recorded");
    press("P");
    awaitText("such as 3NT S");
    type("3nt s");
    clickButton("OK");
    awaitText("Contract 3NT by S");
  }

  @Test
  void aWatcherSeesOneHandAndDummyAndNoAnalysis() {
    openOnBoard(write("watch.pbn", PAIRS));
    awaitText("Par NS");
    press("W", "W");
    awaitText("North: not shown");
    press("ARROW_RIGHT");
    awaitText("North: spades Q 8 4");
    await(true, () -> picture().contains("South: not shown") && !picture().contains("Par"));
    await(
        false, () -> controls(StyledText.class).anyMatch(text -> text.getText().contains("cost")));
    screenshot("bridge-watching");
    clickSpot(TablePicture.FIRST_SEAT_SPOT + Seat.EAST.ordinal());
    awaitText("South: spades A K J");
  }

  @Test
  void aProblemKeepsItsHandsHiddenUntilValuesAreAskedFor() {
    openOnBoard(write("problem.pbn", "[Hidden \"EW\"]" + PAIRS));
    await(
        true,
        () ->
            picture().contains("East: not shown")
                && !text().contains("Par NS")
                && !text().contains("cost"));
    press("V");
    awaitText("Par NS +420");
    awaitText("cost 1 trick");
    press("V");
    await(false, () -> text().contains("cost"));
  }

  @Test
  void theTravellerAndAPairsBoardsHaveMatchpoints() {
    open(write("pairs.pbn", PAIRS));
    clickTab("Traveller");
    await(true, () -> hasRow("3|6|2♠ S +1|♠7|+140|50.0"));
    clickTab("How did we do?");
    await(true, () -> hasRow("1|4♠ S −1|−50|0.0|+420|−10|Pair 4"));
    awaitText("2 boards · 50.0% · +5.5 IMPs v field · −10 IMPs v par");
    screenshot("bridge-pair");
    click(
        () ->
            controls(Table.class)
                .filter(table -> table.getColumn(0).getText().equals("Bd"))
                .findFirst()
                .orElseThrow(),
        table -> middle(table.getItem(1).getBounds(1)));
    awaitText("Game 2 of 2");
  }

  @Test
  void aMatchShowsBothRoomsWithImps() {
    String open = "qx|o1|" + HANDS + "mb|4S|mb|p|mb|p|mb|p|mc|10|";
    String closed = "qx|c1|" + HANDS + "mb|2S|mb|p|mb|p|mb|p|mc|10|";
    open(write("match.lin", "vg|Cup,,I,1,1,Home,0,Away,0|" + open + closed));
    clickTab("How did we do?");
    await(true, () -> hasRow("1|+6|4♠ S =|+420|2♠ S +2|+170"));
    awaitText("1 board · Home 6 – 0 Away");
  }

  @Test
  void annotatingAsksFirstAndAddsTheTable() throws IOException {
    String deal =
        "[Vulnerable \"None\"]\n[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432\"]\n";
    Path file = write("annotate.pbn", deal);
    open(file);
    run("annotate");
    clickButton("Cancel");
    settle();
    assertEquals(deal, Files.readString(file));
    run("annotate");
    clickButton("OK");
    awaitText("1 of 1 board");
    assertTrue(
        Files.readString(file).startsWith(deal + "[DoubleDummyTricks \"0d0d00d0d000d0d00d0d\"]"));
  }

  @Test
  void cancellingInTheStatusBarLeavesTheFolderAsItWas() throws IOException {
    var random = new Random(1);
    String deals =
        Stream.generate(() -> "[Deal \"" + Deal.shuffled(random) + "\"]\n\n")
            .limit(5000)
            .collect(Collectors.joining());
    Path file = write("cancelled.pbn", deals);
    open(file);
    run("annotate");
    clickButton("OK");
    await(
        true,
        () ->
            controls(Link.class).findAny().isPresent()
                && controls(Label.class)
                    .anyMatch(label -> label.getText().equals("Annotate Deals")));
    click(
        () -> controls(Link.class).findFirst().orElseThrow(),
        link -> new Point(10, link.getSize().y / 2));
    awaitText("Annotate Deals: cancelled.");
    assertEquals(deals, Files.readString(file));
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertEquals(List.of(file), files.toList());
    }
  }
}
