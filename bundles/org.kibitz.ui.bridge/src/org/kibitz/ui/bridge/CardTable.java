package org.kibitz.ui.bridge;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.diagram.BridgeStep;
import org.kibitz.bridge.diagram.Captions;
import org.kibitz.bridge.diagram.Scene;
import org.kibitz.bridge.diagram.TablePicture;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.Game;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Latest;

/** Draws the deal on the board with what the solver has found so far, and takes clicks on it. */
final class CardTable {
  private final BoardSite site;
  private final Desk desk;
  private final Seating seating;
  private final SolvedTables tables;
  private final Latest tableWork;
  private final Latest traceWork;
  private final Latest valueWork;

  /** Shared by the trace and the values, since one deal's later positions then cost little. */
  private final Solver solver = new Solver();

  private @Nullable BridgeGame game;

  private Optional<Mistakes> mistakes = Optional.empty();
  private @Nullable Scene solved;

  CardTable(BoardSite site, Seating seating, SolvedTables tables) {
    this.site = site;
    this.desk = site.desk();
    this.seating = seating;
    this.tables = tables;
    tableWork = new Latest(site.bar(), "Solve deal");
    traceWork = new Latest(site.bar(), "Analyse play");
    valueWork = new Latest(site.bar(), "Value cards");
  }

  void install() {
    site.drawWith(this::draw);
    site.listWith(this::score);
    site.onSpot(this::clicked);
    site.onKey(event -> OwnContract.leaveOnKey(desk, event));
    site.cursor().follow(site.bar(), this::moved);
    seating.watcher().follow(site.bar(), _ -> reseated());
    seating.values().follow(site.bar(), _ -> reseated());
    seating.mistakes().follow(site.bar(), _ -> site.refresh());
  }

  private void reseated() {
    findValues();
    offerMistakes();
    site.redraw();
  }

  private void offerMistakes() {
    boolean open =
        site.cursor().get().filter(at -> seating.seen(scene(at)).hidden().isEmpty()).isPresent();
    seating.mistakes().set(open ? mistakes : Optional.empty());
  }

  private void moved(Optional<Cursor> cursor) {
    BridgeGame next = cursor.isPresent() ? (BridgeGame) cursor.get().game() : null;
    if (next != game) {
      game = next;
      mistakes = Optional.empty();
      tableWork.cancel();
      traceWork.cancel();
      if (next != null) {
        analyse(next);
      }
    }
    findValues();
    offerMistakes();
  }

  private void analyse(BridgeGame shown) {
    Board board = shown.board();
    Deal deal = board.deal();
    if (deal.isPlayable() && tables.known(deal).isEmpty()) {
      tableWork.start(progress -> tables.solve(deal, progress), _ -> site.redraw(), desk::say);
    }
    if (Study.obstacle(board).isEmpty() && board.play().legal() > 0) {
      traceWork.start(
          progress -> ask(progress, own -> Study.trace(board, own)),
          found -> {
            mistakes = Optional.of(new Mistakes(shown, found));
            offerMistakes();
          },
          desk::say);
    }
  }

  private void findValues() {
    valueWork.cancel();
    Optional<Cursor> cursor = site.cursor().get();
    if (cursor.isPresent() && seating.values().get()) {
      Scene scene = scene(cursor.get());
      valueWork.start(
          progress -> ask(progress, scene::solved),
          found -> {
            solved = found;
            site.redraw();
          },
          desk::say);
    }
  }

  private <T> T ask(Progress progress, Function<Solver, T> question) {
    synchronized (solver) {
      progress.checkCancelled();
      solver.cancelWhen(progress::isCancelled);
      return question.apply(solver);
    }
  }

  private static Scene scene(Cursor at) {
    return Scene.of(((BridgeGame) at.game()).board(), (BridgeStep) at.step());
  }

  /** While a hand is hidden, nothing is shown that tells of it. */
  private Picture draw(Cursor at, Viewpoint view) {
    Scene valued = solved;
    Scene scene =
        valued != null && valued.step() == at.step() && seating.values().get() ? valued : scene(at);
    Scene seen = seating.seen(scene);
    Optional<TrickTable> table =
        seen.hidden().isEmpty() ? tables.known(scene.board().deal()) : Optional.empty();
    Scene turned = view.flipped() ? seen.seenFrom(seen.bottom().partner()) : seen;
    return TablePicture.draw(turned, table.isPresent() ? table.get() : null);
  }

  private List<Word> score(Game listed) {
    return seating
        .mistakes()
        .get()
        .filter(found -> found.game() == listed)
        .map(Mistakes::score)
        .orElseGet(() -> OwnContract.withHint(desk, (BridgeGame) listed));
  }

  private void clicked(int spot) {
    BridgeGame shown = game;
    if (spot < TablePicture.FIRST_SEAT_SPOT) {
      CardKeys.play(desk, Card.ofIndex(spot));
    } else if (spot < TablePicture.FIRST_CALL_SPOT) {
      seating.toggle(Seat.of(spot - TablePicture.FIRST_SEAT_SPOT));
    } else if (shown != null && spot >= TablePicture.FIRST_GRID_SPOT) {
      int cell = spot - TablePicture.FIRST_GRID_SPOT;
      Strain strain = Strain.ALL.get(cell / Seat.ALL.size());
      tables
          .known(shown.board().deal())
          .ifPresent(table -> OwnContract.play(desk, table, Seat.of(cell), strain));
    } else if (shown != null) {
      MadeCall made = shown.board().calls().get(spot - TablePicture.FIRST_CALL_SPOT);
      String note = made.remarks().note();
      String meaning =
          !note.isEmpty() ? note : made.remarks().alert() ? "alerted" : "no explanation";
      desk.say(made.seat().title() + "'s " + Captions.call(made) + ": " + meaning);
    }
  }
}
