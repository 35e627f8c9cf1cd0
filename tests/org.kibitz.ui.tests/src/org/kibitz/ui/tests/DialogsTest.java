package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.ui.tests.User.act;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.clickButton;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.desk;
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
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.kibitz.presentation.BoardColours;
import org.kibitz.presentation.Settings;
import org.kibitz.presentation.Theme;

/** Preferences, a file's properties, help, the list of commands, and writing files. */
class DialogsTest {
  private static void awaitDialog(String title) {
    await(true, () -> controls(Shell.class).anyMatch(shell -> shell.getText().startsWith(title)));
  }

  private static void choose(int list, String entry) {
    act(() -> {
      Combo combo = controls(Combo.class).skip(list).findFirst().orElseThrow();
      combo.select(
          Arrays.asList(combo.getItems())
              .indexOf(
                  Stream.of(combo.getItems())
                      .filter(item -> item.contains(entry))
                      .findFirst()
                      .orElseThrow()));
      combo.notifyListeners(SWT.Selection, new Event());
    });
  }

  @Test
  void boardColoursAreSavedForAllFrontEnds() throws IOException {
    open(write("colours.pdn", Games.three()));
    run("preferences");
    awaitDialog("Preferences");
    choose(0, "Brown");
    screenshot("preferences");
    clickButton("OK");
    await(BoardColours.BROWN, () -> desk().look().palette().get().board());
    settle();
    assertEquals(BoardColours.BROWN, Settings.load(Settings.file()).board());
    theme(Theme.LIGHT);
  }

  @Test
  void namingTheRulesReadsTheFileAgain() {
    open(write("rules.pdn", "[White \"A\"]\n1. 11-15 23-19 *\n"));
    awaitText("English draughts");
    run("properties");
    awaitDialog("Properties of rules.pdn");
    choose(0, "Pool");
    clickButton("OK");
    awaitText("Pool");
  }

  @Test
  void theListOfCommandsRunsOne() {
    open(write("commands.pdn", Games.three()));
    press("F9");
    awaitDialog("Commands");
    screenshot("commands");
    act(() -> controls(Text.class).findFirst().orElseThrow().setText("end of"));
    awaitText("End of Line|Game|End");
    clickButton("OK");
    await(4, () -> cursor().step().ply());
  }

  @Test
  void helpListsTheKeys() {
    open(write("help.pdn", Games.three()));
    press("F1");
    awaitText("F\tFlip Board");
    screenshot("help");
    clickButton("Close");
    await(false, () -> text().contains("Flip Board"));
  }

  @Test
  void exportWritesTheFilteredGames() throws IOException {
    Path file = write("export.pdn", Games.three());
    open(file);
    press("CTRL+L");
    type("alpha");
    awaitText("2 of 3 games");
    run("export");
    String written = saveAs("Export 2 games", file.resolveSibling("alpha.pdn"));
    assertEquals(
        List.of("[White \"Alpha\"]", "[White \"Beta\"]"),
        written.lines().filter(line -> line.startsWith("[White ")).toList());
  }

  @Test
  void aDiagramIsSavedAsItsEndingSays() throws IOException {
    Path file = write("diagram.pdn", Games.three());
    open(file);
    run("saveDiagram");
    assertTrue(saveAs("Save Diagram", file.resolveSibling("d.svg")).contains("White to move"));
    run("saveDiagram");
    saveAs("Save Diagram", file.resolveSibling("d.png"));
    assertEquals(1200, new ImageData(file.resolveSibling("d.png").toString()).width, 1);
  }
}
