package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.ui.tests.User.act;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.click;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.middle;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.screenshot;
import static org.kibitz.ui.tests.User.type;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.kibitz.ui.Host;
import org.kibitz.ui.Opening;
import org.kibitz.ui.widgets.LongTable;

/** The table of games: filters, order, selection and following the file. */
class GameTableTest {
  private static Table table() {
    return controls(LongTable.class).findFirst().orElseThrow().table();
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
    Function<Table, Point> heading =
        table ->
            new Point(
                table.getColumn(0).getWidth() + 30,
                table.getHeaderHeight() / 2 + headerOffset(table));
    click(GameTableTest::table, heading);
    await(List.of("Alpha", "Beta", "Gamma"), GameTableTest::whites);
    click(GameTableTest::table, heading);
    await(List.of("Gamma", "Beta", "Alpha"), GameTableTest::whites);
    await(1, GameTableTest::chosenGame);
  }

  /** Some platforms count a table's coordinates from under its heading. */
  private static int headerOffset(Table table) {
    return table.getItem(0).getBounds().y - table.getHeaderHeight();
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
  void anEmptyFileGetsOneLine() {
    Path file = write("empty.pdn", "");
    act(() -> new Opening(desk()).paths(List.of(file)));
    awaitText("empty.pdn: the file is empty");
  }

  @Test
  void aProblemLeadsToItsGame() {
    open(write("problems.pdn", Games.three()));
    press("F8");
    awaitText("1 problem, 2 of 3 games legal");
    press("ARROW_DOWN");
    await(3, GameTableTest::chosenGame);
    screenshot("problems");
    act(
        () -> {
          var parts = desk().context().get(EPartService.class);
          parts.hidePart(parts.findPart(Host.PROBLEMS));
        });
  }
}
