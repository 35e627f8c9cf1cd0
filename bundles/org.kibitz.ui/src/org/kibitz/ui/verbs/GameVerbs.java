package org.kibitz.ui.verbs;

import static org.kibitz.ui.Verb.Place.GAME;
import static org.kibitz.ui.Verb.Place.HELP;
import static org.kibitz.ui.Verb.Place.VIEW;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** Stepping through games, and moving between the parts. */
public final class GameVerbs implements Verb.Provider {
  @Override
  public List<Verb> verbs() {
    return List.of(
        step("next", 0, "&Next Move or Trick", "ARROW_RIGHT", Cursor::next)
            .withIcon(Swt.icon("next")),
        step("previous", 0, "&Previous Move or Trick", "ARROW_LEFT", Cursor::previous)
            .withIcon(Swt.icon("previous")),
        step("forward", 0, "One &Card or Move On", "SHIFT+ARROW_RIGHT", Cursor::forward),
        step("back", 0, "One Card or Move &Back", "SHIFT+ARROW_LEFT", Cursor::back),
        step("start", 0, "&Start", "HOME", Cursor::home).withIcon(Swt.icon("start")),
        step("end", 0, "&End of Line", "END", Cursor::end).withIcon(Swt.icon("end")),
        Verb.of("autoplay", GAME, 0, "&Autoplay", desk -> desk.playing().set(!desk.playing().get()))
            .withKey("SPACE")
            .withIcon(Swt.icon("autoplay"))
            .when(desk -> leadsSomewhere(desk, Cursor::forward)),
        step("down", 10, "Into &Variation", "ARROW_DOWN", Cursor::down),
        step("up", 10, "&Out of Variation", "ARROW_UP", Cursor::up),
        step("undo", 20, "&Undo Own Move", "BS", at -> at.isTrying() ? at.back() : at),
        step("backToGame", 20, "&Return to Game", "R", Cursor::backToGame)
            .withIcon(Swt.icon("backToGame")),
        table("nextGame", "Next &Game", "PAGE_DOWN", tab -> tab.selectBy(1)),
        table("previousGame", "Previous Ga&me", "PAGE_UP", tab -> tab.selectBy(-1)),
        table("table", "Back to &Table", "ESC", GameTab::focus),
        Verb.of("flip", VIEW, 0, "&Flip Board", desk -> desk.flipped().set(!desk.flipped().get()))
            .withKey("F")
            .withIcon(Swt.icon("flip")),
        part("showCollections", "&Collections", "M1+1", Host.NAVIGATOR),
        Verb.of("showGames", VIEW, 50, "&Games", desk -> desk.tab().get().ifPresent(GameTab::focus))
            .withKey("M1+2"),
        part("showBoard", "&Board", "M1+3", Host.BOARD),
        part("showProblems", "&Problems", "M1+4", Host.PROBLEMS),
        Verb.of("help", HELP, 0, "&Help", HelpDialog::show)
            .withKey("F1")
            .withIcon(Swt.icon("help")),
        Verb.of("commands", HELP, 0, "&Commands…", CommandsDialog::show).withKey("F9"));
  }

  private static Verb step(
      String id, int group, String label, String key, UnaryOperator<Cursor> move) {
    return Verb.of(id, GAME, group, label, desk -> desk.move(move))
        .withKey(key)
        .when(desk -> leadsSomewhere(desk, move));
  }

  private static boolean leadsSomewhere(Desk desk, UnaryOperator<Cursor> move) {
    return desk.cursor().get().filter(at -> move.apply(at) != at).isPresent();
  }

  private static Verb table(String id, String label, String key, Consumer<GameTab> action) {
    return Verb.of(id, GAME, 80, label, desk -> desk.tab().get().ifPresent(action))
        .withKey(key)
        .when(desk -> desk.tab().get().isPresent());
  }

  private static Verb part(String id, String label, String key, String part) {
    return Verb.of(id, VIEW, 50, label, desk -> desk.host().showPart(part, true)).withKey(key);
  }
}
