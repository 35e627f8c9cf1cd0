package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.board;
import static org.kibitz.ui.tests.User.clickSpot;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.openOnBoard;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.screenshot;
import static org.kibitz.ui.tests.User.theme;
import static org.kibitz.ui.tests.User.write;

import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.presentation.Theme;
import org.kibitz.ui.widgets.PictureCanvas;

/** What the board adds for draughts. */
class DraughtsBoardTest {
  private static final Grid GRID = Variant.of(GameType.INTERNATIONAL).grid();

  private static final String GAME =
      """
      [Event "Club evening"]
      [White "First"]
      [Black "Second"]
      [Result "1-1"]

      1. 32-28 19-23 {The usual exchange.} (1... 18-23 2. 33-29! 23x32 3. 37x28) 2. 28x19 14x23
      3. 37-32 10-14 4. 41-37 14-19 1-1
      """;

  private static final String TWO_WAYS =
      "[GameType \"20\"] [FEN \"W:WK4,34,35,47,K50:B13,20,32,37,K1,6,7,11\"] *";

  private static void clickSquares(int... numbers) {
    IntStream.of(numbers).forEach(number -> clickSpot(GRID.numbered(number)));
  }

  private static long dots() {
    return board().picture().shapes().stream()
        .filter(shape -> shape instanceof Shape.Oval oval && oval.fill() == Ink.PATH)
        .count();
  }

  @Test
  void ownMovesAreTriedAndTheGameIsReturnedTo() {
    openOnBoard(write("try.pdn", GAME));
    clickSquares(32, 28);
    awaitText("Last move: 32 to 28");
    assertFalse(ask(() -> cursor().isTrying()));
    clickSquares(17);
    await(2L, DraughtsBoardTest::dots);
    screenshot("draughts-picked");
    clickSquares(22, 17);
    awaitText("Last move: 28 to 17, taking 22");
    awaitText("Your line: 1… 17-22 2. 28x17");
    screenshot("draughts-own-line");
    press("R");
    awaitText("Last move: 32 to 28");
    press("ARROW_RIGHT");
    awaitText("Last move: 19 to 23");
  }

  @Test
  void escapePutsThePieceDownBeforeItLeavesTheBoard() {
    openOnBoard(write("escape.pdn", GAME));
    clickSquares(33);
    await(2L, DraughtsBoardTest::dots);
    press("ESC");
    await(0L, DraughtsBoardTest::dots);
    assertTrue(ask(() -> Display.getCurrent().getFocusControl() instanceof PictureCanvas));
  }

  @Test
  void aThirdClickChoosesBetweenCapturesWithTheSameEnds() {
    openOnBoard(write("ways.pdn", TWO_WAYS));
    clickSquares(4, 15, 42);
    awaitText("Last move: 4 to 15, taking 13, 37, 20");
    theme(Theme.DARK);
    screenshot("draughts-capture-dark");
    theme(Theme.LIGHT);
  }

  @Test
  void theKeyboardTriesAMoveFromAMenu() {
    openOnBoard(write("menu.pdn", GAME));
    press("T");
    screenshot("draughts-menu");
    press("END", "CR");
    awaitText("Last move: 35 to 30");
  }

  @Test
  void theFenIsCopiedInTheGamesOwnNotation() {
    openOnBoard(write("fen.pdn", "[GameType \"25\"] [FEN \"W:Wc3,Ka1:Bh8\"] 1. cd4 *"));
    press("END", "C");
    await("B:Wd4,Ka1:Bh8", User::clipboard);
  }

  @Test
  void theRulesInForceAndAnIllegalMoveAreShown() {
    openOnBoard(write("rules.pdn", "1. 11-15 22-18 2. 9-13 18x11 *"));
    awaitText("English draughts (checkers), 8×8 (inferred)");
    press("END");
    awaitText("2. 9-13 could not be played: a capture was compulsory: 15x22");
    screenshot("draughts-illegal");
  }
}
