package org.kibitz.ui.bridge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.review.MatchLine;
import org.kibitz.bridge.review.PairLine;
import org.kibitz.bridge.review.Session;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Side;
import org.kibitz.notation.Game;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameId;
import org.kibitz.ui.Latest;
import org.kibitz.ui.Signal;
import org.kibitz.ui.widgets.Swt;

/** "How did we do?": the match, or one pair's boards, in the session of the deal on the board. */
final class ReviewTab {
  private static final String MATCH = "The match";

  /** How long par is worked out before the sheet shows what there is. */
  private static final long BATCH_NANOS = 300_000_000;

  private final BoardSite site;
  private final Desk desk;
  private final SolvedTables tables;
  private final Composite tab;
  private final Combo subjects;
  private final SheetView view;
  private final Latest reading;
  private final Latest scoring;
  private @Nullable Review review;
  private List<String> choices = List.of();
  private String subject = "";

  /** A session as it was read from a list that had so many rows, seen from one of its games. */
  private record Review(Desk.Chosen game, int rows, Session session, List<MatchLine> match) {
    Board board() {
      return ((BridgeGame) game.game()).board();
    }

    boolean covers(Desk.Chosen other) {
      return other.games() == game.games()
          && other.games().table().size() == rows
          && session.contains(other.row());
    }
  }

  private record Batch(Sheet sheet, boolean last) {}

  ReviewTab(BoardSite site, SolvedTables tables) {
    this.site = site;
    this.desk = site.desk();
    this.tables = tables;
    tab = site.addTab("How did we do?");
    subjects = new Combo(tab, SWT.READ_ONLY);
    view = new SheetView(tab, desk, "Boards of the session");
    reading = new Latest(tab, "Read session");
    scoring = new Latest(tab, "Score session");
  }

  void install() {
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(subjects);
    Swt.speak(subjects, () -> "Pair or match");
    subjects.addListener(
        SWT.Selection, _ -> choose(choices.get(Math.max(0, subjects.getSelectionIndex()))));
    view.onGame(this::open);
    var game = new Signal<Optional<Game>>(Optional.empty());
    site.cursor().follow(tab, at -> game.set(at.map(Cursor::game)));
    game.follow(tab, _ -> update(tab.getVisible()));
    tab.addListener(SWT.Show, _ -> update(true));
    tab.addListener(SWT.Hide, _ -> update(false));
  }

  private void open(int row) {
    if (review instanceof Review read) {
      desk.tab().get().ifPresent(games -> games.select(GameId.of(read.game().games(), row)));
    }
  }

  /** Nothing is read or solved for a tab that is out of sight. */
  private void update(boolean visible) {
    Optional<Desk.Chosen> chosen =
        desk.chosen().get().filter(game -> game.game() instanceof BridgeGame);
    if (!visible || chosen.isEmpty()) {
      reading.cancel();
      scoring.cancel();
      return;
    }
    Desk.Chosen game = chosen.get();
    Review before = review;
    Session known = before != null && before.covers(game) ? before.session() : null;
    if (known == null) {
      scoring.cancel();
      subjects.setEnabled(false);
      view.show(Sheet.saying("Reading the session…"), -1);
    }
    reading.start(
        progress -> read(game, known, progress),
        this::offer,
        message -> view.show(Sheet.saying(message), -1));
  }

  private static Review read(Desk.Chosen game, @Nullable Session known, Progress progress)
      throws IOException {
    int rows = game.games().table().size();
    Session session = known == null ? Session.around(game.games(), game.row(), progress) : known;
    return new Review(game, rows, session, session.matchOf(((BridgeGame) game.game()).board()));
  }

  private void offer(Review read) {
    review = read;
    List<String> next = new ArrayList<>(read.match().isEmpty() ? List.of() : List.of(MATCH));
    next.addAll(read.session().pairs());
    if (!next.equals(choices)) {
      choices = next;
      subjects.setItems(next.stream().map(SafeText::line).toArray(String[]::new));
    }
    subjects.setEnabled(!next.isEmpty());
    if (next.isEmpty()) {
      view.show(Sheet.saying("No board of this session has a result to score."), -1);
      return;
    }
    String own = Session.pair(read.board(), Side.NORTH_SOUTH);
    choose(
        Stream.of(subject, MATCH, own).filter(next::contains).findFirst().orElse(next.getFirst()));
  }

  private void choose(String choice) {
    Review read = review;
    subject = choice;
    subjects.select(choices.indexOf(choice));
    if (read != null) {
      scoring.start(
          progress -> score(read, choice, progress), batch -> show(read, batch), desk::say);
    }
  }

  private Batch score(Review read, String choice, Progress progress) {
    if (MATCH.equals(choice)) {
      return new Batch(ReviewSheets.ofMatch(read.match()), true);
    }
    List<PairLine> lines = read.session().boardsOf(choice);
    Iterator<Deal> unsolved =
        lines.stream()
            .map(line -> line.board().deal())
            .filter(deal -> deal.isComplete() && tables.known(deal).isEmpty())
            .iterator();
    long start = System.nanoTime();
    while (System.nanoTime() - start < BATCH_NANOS && unsolved.hasNext()) {
      tables.solve(unsolved.next(), progress);
    }
    return new Batch(ReviewSheets.ofPair(lines, tables), !unsolved.hasNext());
  }

  private void show(Review read, Batch batch) {
    Sheet sheet = batch.sheet();
    int selected =
        IntStream.range(0, sheet.games().size())
            .filter(row -> read.session().sameDeal(sheet.games().get(row), read.game().row()))
            .findFirst()
            .orElse(-1);
    String reach =
        read.session().isCutShort()
            ? " · only the " + Session.MAX_REACH + " games either side"
            : "";
    view.show(
        new Sheet(sheet.columns(), sheet.rows(), sheet.games(), sheet.summary() + reach), selected);
    if (!batch.last()) {
      choose(subject);
    }
  }
}
