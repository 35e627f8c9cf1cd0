package org.kibitz.ui.draughts;

import static org.kibitz.ui.Verb.Place.EDIT;
import static org.kibitz.ui.Verb.Place.GAME;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.ToolBar;
import org.kibitz.draughts.DraughtsGame;
import org.kibitz.draughts.MovePicker;
import org.kibitz.draughts.Ply;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.VerbMenus;

/** What a user can ask for while the board shows draughts. */
public final class DraughtsVerbs implements Verb.Provider {
  static final String TRY_MOVE = "tryMove";
  static final String COPY_FEN = "copyFen";
  private static final String ICONS = "platform:/plugin/org.kibitz.ui.draughts/icons/";

  @Override
  public List<Verb> verbs() {
    return List.of(
        Verb.of(TRY_MOVE, GAME, 20, "&Try a Draughts Move…", DraughtsVerbs::offerMoves)
            .withKey("T")
            .withIcon(ICONS + TRY_MOVE + ".svg")
            .when(desk -> picker(desk).filter(MovePicker::hasChoices).isPresent()),
        Verb.of(COPY_FEN, EDIT, 0, "Copy &FEN", DraughtsVerbs::copyFen)
            .withKey("C")
            .withIcon(ICONS + COPY_FEN + ".svg")
            .when(desk -> fen(desk).isPresent()));
  }

  /** Pops up the legal moves, which is how the keyboard tries one. */
  private static void offerMoves(Desk desk) {
    var manager = new MenuManager();
    for (Ply choice : picker(desk).map(MovePicker::choices).orElse(List.of())) {
      Ply parent = choice.parent();
      boolean played = parent != null && parent.next().contains(choice);
      String label = played ? choice.written() + "   (in the game)" : choice.written();
      manager.add(
          VerbMenus.action(label, () -> desk.move(at -> at.step() == parent ? at.at(choice) : at)));
    }
    desk.playing().set(false);
    Menu menu = manager.createContextMenu(desk.shell());
    // The menu hides before its item hears that it was chosen.
    menu.addListener(SWT.Hide, _ -> desk.later(manager::dispose));
    menu.setLocation(menuPlace(desk));
    menu.setVisible(true);
  }

  /** At the pointer if that is on the button, else over the control that has the keyboard. */
  private static Point menuPlace(Desk desk) {
    Display display = desk.shell().getDisplay();
    if (display.getCursorControl() instanceof ToolBar) {
      return display.getCursorLocation();
    }
    Control focus = display.getFocusControl();
    Control near = focus == null ? desk.shell() : focus;
    return near.toDisplay(near.getSize().x / 2, near.getSize().y / 3);
  }

  private static void copyFen(Desk desk) {
    fen(desk)
        .ifPresent(fen -> {
          desk.copy(fen);
          desk.say("Copied " + fen);
        });
  }

  private static Optional<String> fen(Desk desk) {
    return draughts(desk).flatMap(at -> ((DraughtsGame) at.game()).fen((Ply) at.step()));
  }

  private static Optional<MovePicker> picker(Desk desk) {
    return draughts(desk).map(DraughtsBoard::picker);
  }

  private static Optional<Cursor> draughts(Desk desk) {
    return desk.cursor().get().filter(at -> at.game() instanceof DraughtsGame);
  }
}
