package org.kibitz.ui.bridge;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.HandRecords;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.study.Study;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Signal;
import org.kibitz.ui.Verb;
import org.kibitz.ui.saving.Exporting;
import org.kibitz.ui.saving.Picked;

/** What the menus offer for bridge. */
public final class BridgeVerbs implements Verb.Provider {
  @Override
  public List<Verb> verbs() {
    return List.of(
        Verb.of(
                "handRecords",
                Verb.Place.FILE,
                20,
                "Print Ha&nd Records…",
                desk -> new Exporting(desk).print("hand records", BridgeVerbs::asDealt))
            .when(desk ->
                desk.chosen()
                    .get()
                    .filter(chosen -> chosen.game() instanceof BridgeGame)
                    .isPresent()),
        Verb.of("annotate", Verb.Place.FILE, 20, "&Annotate Deals…", Annotating::start)
            .when(desk -> Annotating.target(desk).isPresent()),
        Verb.of(
                "nextMistake",
                Verb.Place.GAME,
                10,
                "Ne&xt Mistake",
                desk -> Seating.of(desk).mistakes().get().orElseThrow().showNext(desk))
            .withKey("M")
            .when(desk -> Seating.of(desk).mistakes().get().isPresent()),
        Verb.of("bestCard", Verb.Place.GAME, 20, "P&lay Best Card", BridgeVerbs::playBest)
            .withKey("B")
            .when(BridgeVerbs::isSolvable),
        Verb.of("ownContract", Verb.Place.GAME, 20, "Play Anot&her Contract…", OwnContract::ask)
            .withKey("P")
            .when(desk -> OwnContract.recorded(desk).isPresent()),
        Verb.of("cardValues", Verb.Place.VIEW, 10, "Card &Values", BridgeVerbs::toggleValues)
            .withKey("V")
            .when(BridgeVerbs::showsDeal),
        Verb.of(
                "watch",
                Verb.Place.VIEW,
                10,
                "&Watch from Next Seat",
                desk -> Seating.of(desk).watchNext())
            .withKey("W")
            .when(BridgeVerbs::showsDeal));
  }

  private static Picked asDealt(Picked results) throws IOException {
    int[] boards = new HandRecords().unseen(results.games(), results.rows());
    if (boards.length == 0) {
      throw new IOException("None of these boards has its cards recorded.");
    }
    return new Picked(HandRecords.of(results.games()), boards);
  }

  private static boolean showsDeal(Desk desk) {
    return desk.cursor().get().filter(at -> at.game() instanceof BridgeGame).isPresent();
  }

  private static boolean isSolvable(Desk desk) {
    return CardKeys.position(desk).isPresent()
        && Study.obstacle(board(desk.cursor().get().orElseThrow())).isEmpty();
  }

  private static Board board(Cursor at) {
    return ((BridgeGame) at.game()).board();
  }

  private static void toggleValues(Desk desk) {
    Signal<Boolean> values = Seating.of(desk).values();
    values.set(!values.get());
  }

  private static void playBest(Desk desk) {
    Cursor asked = desk.cursor().get().orElseThrow();
    Position position = CardKeys.position(desk).orElseThrow();
    desk.work(
        "Find Best Card",
        progress -> {
          var solver = new Solver();
          solver.cancelWhen(progress::isCancelled);
          Card best =
              new Analyst(solver, Study.declarer(board(asked)))
                  .bestLine(position, List.of())
                  .getFirst();
          desk.later(() -> {
            if (desk.cursor().get().equals(Optional.of(asked))) {
              CardKeys.play(desk, best);
            }
          });
        });
  }
}
