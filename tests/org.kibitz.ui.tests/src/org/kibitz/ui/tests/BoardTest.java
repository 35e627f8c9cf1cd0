package org.kibitz.ui.tests;

import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.board;
import static org.kibitz.ui.tests.User.click;
import static org.kibitz.ui.tests.User.clipboard;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.middle;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.openOnBoard;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.screenshot;
import static org.kibitz.ui.tests.User.tabs;
import static org.kibitz.ui.tests.User.theme;
import static org.kibitz.ui.tests.User.write;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.kibitz.notation.Step;
import org.kibitz.presentation.Theme;
import org.kibitz.workspace.PastedGames;

/** What the board does for every kind of game. */
class BoardTest {
  private static int ply() {
    return cursor().step().ply();
  }

  @Test
  void keysStepThroughAGameAndItsVariation() {
    openOnBoard(write("keys.pdn", Games.three()));
    press("ARROW_RIGHT", "ARROW_RIGHT");
    await(2, BoardTest::ply);
    Step main = ask(() -> cursor().step());
    press("ARROW_DOWN", "END");
    await(3, BoardTest::ply);
    press("ARROW_UP");
    await(main, () -> cursor().step());
    press("END");
    await(4, BoardTest::ply);
    press("HOME");
    await(0, BoardTest::ply);
    press("PAGE_DOWN");
    awaitText("Game 2 of 3");
    press("ESC");
    await(true, () -> Display.getCurrent().getFocusControl() instanceof Table);
  }

  @Test
  void aClickOnAMoveShowsIt() {
    open(write("click.pdn", Games.three()));
    click(
        () ->
            controls(StyledText.class)
                .filter(text -> text.getText().contains("28x19"))
                .findFirst()
                .orElseThrow(),
        text ->
            middle(
                text.getTextBounds(
                    text.getText().indexOf("28x19"), text.getText().indexOf("28x19") + 4)));
    await(3, BoardTest::ply);
    press("ARROW_LEFT");
    await(2, BoardTest::ply);
  }

  @Test
  void autoplayRunsToTheEndAndStops() {
    openOnBoard(write("auto.pdn", Games.three()));
    press("PAGE_DOWN");
    awaitText("Game 2 of 3");
    press("SPACE");
    await(2, BoardTest::ply);
    await(false, () -> desk().playing().get());
  }

  @Test
  void flipTurnsThePicture() {
    openOnBoard(write("flip.pdn", Games.three()));
    Supplier<OptionalInt> corner =
        () ->
            board()
                .picture()
                .spotAt(board().picture().width() * 0.15, board().picture().height() * 0.05);
    OptionalInt before = ask(corner);
    press("F");
    await(false, () -> corner.get().equals(before));
    press("F");
    await(before, corner);
  }

  @Test
  void aCopiedGamePastesAsANewFile() {
    open(write("copy.pdn", Games.three()));
    press("CTRL+SHIFT+C");
    await(true, () -> clipboard().contains("18-22"));
    press("CTRL+V");
    await(PastedGames.folder(), () -> desk().file().orElseThrow().getParent());
    awaitText("Game 1 of 1");
    awaitText("Gamma – Beta");
  }

  @Test
  void theDarkThemeDarkensThePalette() {
    openOnBoard(write("dark.pdn", Games.three()));
    theme(Theme.DARK);
    await(true, () -> board().getBackground().getRed() < 64);
    screenshot("dark");
    theme(Theme.LIGHT);
  }

  @Test
  void theBoardHasTheWindowToItselfUntilEscape() {
    open(write("alone.pdn", Games.three()));
    press("F11");
    await(List.of("Board", "Moves"), User::tabs);
    press("ARROW_RIGHT");
    await(1, BoardTest::ply);
    press("ESC");
    await(
        true,
        () ->
            tabs().contains("Collections")
                && Display.getCurrent().getFocusControl() instanceof Table);
  }
}
