package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.kibitz.ui.tests.User.act;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.click;
import static org.kibitz.ui.tests.User.clickButton;
import static org.kibitz.ui.tests.User.clickHeading;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.find;
import static org.kibitz.ui.tests.User.middle;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.run;
import static org.kibitz.ui.tests.User.saveAs;
import static org.kibitz.ui.tests.User.screenshot;
import static org.kibitz.ui.tests.User.settle;
import static org.kibitz.ui.tests.User.text;
import static org.kibitz.ui.tests.User.theme;
import static org.kibitz.ui.tests.User.type;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.presentation.Theme;
import org.kibitz.ui.Host;
import org.kibitz.ui.widgets.PictureCanvas;

class FindTest {
  private static final String DEALS =
      """
      [North "Quixote"] [Deal "N:AKQ2.AJ3.K32.432 JT9.KQT9.AQJ.AKQ 876.876.T987.JT9 543.542.654.8765"]
      [Declarer "N"] [Contract "3NT"] [Result "9"]

      [North "Quixote"] [Deal "N:AKQ2.AJ3.K32.432 JT9.KQT9.AQJ.AKQ 876.876.T987.JT9 543.542.654.8765"]
      [Declarer "N"] [Contract "3NT"] [Result "6"]

      [North "Quixote"] [Deal "E:AKQ2.AJ3.K32.432 JT9.KQT9.AQJ.AKQ 876.876.T987.JT9 543.542.654.8765"]
      [Declarer "E"] [Contract "2S"] [Result "8"]
      """;

  @AfterEach
  void showTheCollections() {
    act(() -> desk().host().showPart(Host.NAVIGATOR, false));
    settle();
  }

  /** Three games of a player whom no other test has; the first two transpose. */
  private static Path gamesOf(String player) {
    return write(
        "club.pdn",
        Games.draughts(player, "Beta", "2001.05.01", "2-0", "1. 32-28 17-21 2. 34-29 19-23")
            + Games.draughts(player, "Gamma", "1999.05.01", "0-2", "1. 34-29 17-21 2. 32-28 21-26")
            + Games.draughts(player, "Delta", "2010.05.01", "1-1", "1. 32-28 18-23"));
  }

  private static void choose(String mode) {
    act(() -> {
      Combo modes =
          controls(Combo.class).filter(list -> list.indexOf(mode) >= 0).findFirst().orElseThrow();
      modes.select(modes.indexOf(mode));
      modes.notifyListeners(SWT.Selection, new Event());
    });
  }

  private static void clickRow(String start) {
    Supplier<TableItem> row =
        () ->
            controls(Table.class)
                .flatMap(table -> Stream.of(table.getItems()))
                .filter(item -> item.getText().startsWith(start))
                .findFirst()
                .orElseThrow();
    await(true, () -> row.get().getParent().isVisible());
    click(() -> row.get().getParent(), _ -> middle(row.get().getBounds(0)));
  }

  private static int numberOnBoard() {
    return desk().chosen().get().map(game -> game.games().number(game.row())).orElse(0);
  }

  private static void screenshots(String name) {
    theme(Theme.DARK);
    screenshot(name + "-dark");
    theme(Theme.LIGHT);
    screenshot(name);
  }

  @Test
  void theLastGameOfALongFileIsFoundByItsPlayerAndOpens() {
    open(
        write(
            "long.pdn",
            Games.many(50_000) + Games.draughts("Żółty", "Last", "2020", "2-0", "1. 32-28")));
    find("zol");
    awaitText("Żółty – Last|2-0|2020");
    press("CR");
    await(50_001, FindTest::numberOnBoard);
    screenshots("find-words");
  }

  @Test
  void hitsFollowAChangedFileAndOpenAsATable() throws IOException {
    Path file = gamesOf("Yvonne");
    open(file);
    find("yvonne");
    awaitText("Yvonne – Delta");
    Files.writeString(
        file, Games.draughts("Yvonne", "Newcomer", "2020", "1-1", "1. 32-28").repeat(250));
    awaitText("250 of");
    clickButton("Show in Table");
    await(250, () -> desk().tab().get().orElseThrow().shown().size());
    Files.delete(file);
    await(true, () -> text().lines().anyMatch(line -> line.startsWith("0 of")));
  }

  @Test
  void theExplorerFollowsTheBoardAndAClickPlaysAMove() {
    open(gamesOf("Xaver"));
    find("xaver");
    choose("By position");
    awaitText("32-28|2||White 50%, Draw 50%, Black 0%");
    screenshots("find-explorer");
    for (String move : List.of("34-29", "17-21", "32-28")) {
      int ply = ask(() -> cursor().step().ply());
      clickRow(move);
      await(ply + 1, () -> cursor().step().ply());
    }
    awaitText("19-23|1||White 100%");
    awaitText("21-26|1||White 0%");
    clickRow("Xaver – Gamma");
    await(List.of(2, 3), () -> List.of(numberOnBoard(), cursor().step().ply()));
  }

  @Test
  void aPatternIsSetWithTheMouse() {
    open(gamesOf("Walburga"));
    find("walburga");
    choose("By pattern");
    awaitText("Click squares");
    Supplier<PictureCanvas> pattern =
        () ->
            controls(PictureCanvas.class)
                .filter(c -> c.picture().description().startsWith("Pattern"))
                .findFirst()
                .orElseThrow();
    for (int clicks = 0; clicks < 2; clicks++) {
      // Square 26 is the first of the sixth row.
      click(
          pattern,
          canvas ->
              canvas.toCanvas(0.05 * canvas.picture().width(), 0.55 * canvas.picture().height()));
    }
    awaitText("Pattern: B26");
    await(true, () -> text().lines().anyMatch(line -> line.startsWith("1 of")));
    clickRow("Walburga – Gamma");
    await(List.of(2, 4), () -> List.of(numberOnBoard(), cursor().step().ply()));
    screenshots("find-pattern");
  }

  @Test
  void theHandFormSumsUpItsHits() {
    open(write("club.pbn", DEALS));
    find("quixote");
    choose("By hands");
    click(
        () ->
            controls(Text.class)
                .filter(text -> text.getMessage().equals("15-17"))
                .toList()
                .getLast(),
        _ -> new Point(10, 10));
    type("17");
    awaitText("Made 1 of 2 (50%); mean tricks 7.5");
    awaitText("3NT|2|7.5|Made 50%, Down 50%");
    screenshots("find-hands");
  }

  @Test
  void theHitsAreSortedAndExportedLikeAnyTable() throws IOException {
    Path file = gamesOf("Tatjana");
    open(file);
    find("tatjana");
    awaitText("Tatjana – Delta");
    clickButton("Show in Table");
    await(true, () -> desk().file().isEmpty() && text().contains("3 games"));
    settle();
    clickHeading(3);
    await(2, () -> desk().tab().get().orElseThrow().shown().row(1));
    run("export");
    String written = saveAs("Export 3 games", file.resolveSibling("hits.pdn"));
    assertEquals(
        List.of("Beta", "Delta", "Gamma"),
        written
            .lines()
            .filter(line -> line.startsWith("[Black "))
            .map(line -> line.split("\"")[1])
            .toList());
  }
}
