package org.kibitz.ui.parts;

import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameList;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Tally;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameId;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.Latest;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.widgets.LongTable;
import org.kibitz.ui.widgets.Swt;

/** What {@code kibitz check} finds in the file in use. Selecting a problem shows its game. */
public final class ProblemsPart {
  /** Further problems are counted but not listed. */
  private static final int MAX_LISTED = 100_000;

  private static final Column GAME = Column.number("game", "Game", 5);
  private static final Column LINE = Column.number("line", "Line", 6);
  private static final Column MESSAGE = Column.text("message", "Problem", 60);

  private final Desk desk;
  private final CLabel summary;
  private final LongTable table;
  private final Latest checking;
  private @Nullable GameList checked;
  private List<Problem> problems = List.of();

  private record Findings(List<Problem> listed, long count, Tally tally) {}

  /** Made by the workbench. */
  @Inject
  public ProblemsPart(Composite parent, Desk desk) {
    this.desk = desk;
    var root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
    summary = new CLabel(root, SWT.NONE);
    summary.setMargins(8, 6, 8, 6);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(summary);
    table = new LongTable(root, "Problems");
    GridDataFactory.fillDefaults().grab(true, true).applyTo(table);
    table.setColumns(List.of(GAME, LINE, MESSAGE));
    checking = new Latest(root, "Check games");
    table.addListener(SWT.Selection, _ -> jump());
    table.addListener(SWT.DefaultSelection, _ -> desk.host().showPart(Host.BOARD, true));
    Runnable check = UiThread.whenInView(summary, this::check);
    desk.chosen().follow(root, _ -> check.run());
  }

  /** Checks the file of the table in use, unless this reading of it has been checked. */
  private void check() {
    Optional<GameList> games = desk.tab().get().flatMap(GameTab::games);
    if (games.isEmpty() || !(games.get() instanceof GameFile file)) {
      checked = null;
      checking.cancel();
      show(List.of(), "Open a file to check it.");
    } else if (file != checked) {
      checked = file;
      String name = String.valueOf(file.file(0).getFileName());
      show(List.of(), "Checking " + name + "…");
      checking.start(
          progress -> find(file, progress),
          found -> show(found.listed(), name + ": " + describe(found)),
          message -> show(List.of(), message));
    }
  }

  private static Findings find(GameFile file, Progress progress) throws IOException {
    var listed = new ArrayList<Problem>();
    var count = new LongAdder();
    Consumer<Problem> collect =
        problem -> {
          count.increment();
          if (listed.size() < MAX_LISTED) {
            listed.add(problem);
          }
        };
    Tally tally = file.check(1, collect, progress);
    return new Findings(listed, count.sum(), tally);
  }

  private static String describe(Findings found) {
    String problems = found.count() == 0 ? "no problems" : Swt.count(found.count(), "problem");
    String cut = found.count() > MAX_LISTED ? " (not all are listed)" : "";
    return String.format(
        Locale.ROOT,
        "%s%s, %,d of %s legal",
        problems,
        cut,
        found.tally().legalGames(),
        Swt.count(found.tally().games(), "game"));
  }

  private void show(List<Problem> found, String text) {
    problems = found;
    summary.setText(Swt.label(text));
    table.setRows(found.size(), (index, column) -> cell(found.get(index), column), -1);
  }

  private static String cell(Problem problem, Column column) {
    if (column == MESSAGE) {
      return (problem.severity() == Problem.Severity.WARNING ? "Warning: " : "")
          + problem.message();
    }
    return Integer.toString(column == GAME ? problem.game() : problem.line());
  }

  private void jump() {
    GameList games = checked;
    if (games != null) {
      var game = new GameId(games.file(0), Math.max(1, problems.get(table.lead()).game()));
      desk.tab().get().ifPresent(tab -> tab.select(game));
    }
  }

  @Focus
  void focus() {
    table.setFocus();
  }
}
