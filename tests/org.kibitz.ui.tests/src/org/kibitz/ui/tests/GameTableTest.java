package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.click;
import static org.kibitz.ui.tests.User.clickHeading;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.middle;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.screenshot;
import static org.kibitz.ui.tests.User.tabs;
import static org.kibitz.ui.tests.User.text;
import static org.kibitz.ui.tests.User.type;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.kibitz.ui.widgets.LongTable;

/** The table of games: filters, order, selection and following the file. */
class GameTableTest {
  private static Table table() {
    return controls(LongTable.class)
        .filter(each -> each.table().getColumn(0).getText().equals("#"))
        .findFirst()
        .orElseThrow()
        .table();
  }

  private static List<String> whites() {
    return Stream.of(table().getItems()).map(item -> item.getText(1)).toList();
  }

  private static int chosenGame() {
    return desk().chosen().get().orElseThrow().row() + 1;
  }

  @Test
  void aFilterAppliesAsItIsTyped() {
    open(write("filter.pdn", Games.three()));
    press("CTRL+L");
    type("alp");
    await(List.of("Alpha", "Beta"), GameTableTest::whites);
    awaitText("2 of 3 games");
    await(2, GameTableTest::chosenGame);
    press("TAB", "TAB");
    type("2005");
    await(List.of("Beta"), GameTableTest::whites);
    type("x");
    awaitText("'2005x' is not a year");
    press("ESC");
    await(List.of("Alpha", "Beta"), GameTableTest::whites);
  }

  @Test
  void aHeadingSortsAndThenReverses() {
    open(write("sort.pdn", Games.three()));
    clickHeading(1);
    await(List.of("Alpha", "Beta", "Gamma"), GameTableTest::whites);
    clickHeading(1);
    await(List.of("Gamma", "Beta", "Alpha"), GameTableTest::whites);
    await(1, GameTableTest::chosenGame);
  }

  @Test
  void aLongTableHoldsOnlyTheRowsInViewAndReachesItsEnd() {
    open(write("long.pdn", Games.many(20_000)));
    awaitText("20,000 games");
    press("END");
    await(20_000, GameTableTest::chosenGame);
    await("White 20000", () -> whites().getLast());
    assertTrue(ask(() -> table().getItemCount()) < 50);
    press("SHIFT+ARROW_UP", "SHIFT+ARROW_UP");
    await(
        "[19997, 19998, 19999]",
        () -> Arrays.toString(desk().tab().get().orElseThrow().selectedRows()));
    click(GameTableTest::table, table -> middle(table.getItem(1).getBounds(1)));
    await(ask(() -> whites().get(1)), () -> "White " + chosenGame());
  }

  @Test
  void theTableFollowsItsFileOnDisk() throws IOException {
    Path file = write("changing.pdn", Games.three());
    open(file);
    Files.writeString(file, Games.many(2));
    await(List.of("White 1", "White 2"), GameTableTest::whites);
    awaitText("White 1 – Black");
    Files.delete(file);
    awaitText("changing.pdn: no such file or folder");
    await(Optional.empty(), () -> desk().chosen().get());
  }

  @Test
  void aProblemLeadsToItsGame() {
    open(write("problems.pdn", Games.three()));
    press("F8");
    awaitText("1 problem, 2 of 3 games legal");
    press("ARROW_DOWN");
    await(3, GameTableTest::chosenGame);
    screenshot("problems");
    press("CTRL+W");
    await(false, () -> tabs().contains("Problems"));
  }

  @Test
  void aNameThatDoesNotFitEndsInAnEllipsisAndANumberNeverDoes() {
    open(
        write(
            "wide.pdn",
            Games.many(10_000)
                + Games.draughts("Zeno " + "W".repeat(90), "B", "2020", "1-1", "1. 32-28")));
    press("CTRL+L");
    type("zeno");
    await(true, () -> whites().getFirst().matches("Zeno W+…"));
    await("10001", () -> table().getItem(0).getText(0));
    type("x");
    awaitText("No game passes the filters.");
  }

  @Test
  void theBoardFollowsTheTableThatAClosedOneUncovers() {
    open(write("under.pdn", Games.three()));
    open(write("over.pdn", Games.many(2)));
    press("CTRL+1", "CTRL+W");
    await(true, () -> desk().chosen().get().isPresent() && !text().contains("over.pdn"));
  }
}
