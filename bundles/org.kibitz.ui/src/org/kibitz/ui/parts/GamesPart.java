package org.kibitz.ui.parts;

import jakarta.inject.Inject;
import java.io.Closeable;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.e4.ui.workbench.modeling.ESelectionService;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.notation.GameList;
import org.kibitz.presentation.ShownRows;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.Latest;
import org.kibitz.ui.Opening;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.VerbMenus;
import org.kibitz.ui.widgets.LongTable;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Jobs;

/** A tab with a table of games. The board shows the game that is selected in it. */
public final class GamesPart implements GameTab {
  private final Desk desk;
  private final ESelectionService selections;
  private final Runnable activate;
  private final Composite root;
  private final Label notice;
  private final GameGrid grid;
  private final Runnable refresh;
  private final Latest staleCheck;
  private @Nullable TableInput input;
  private @Nullable FileReading reading;

  /** Made by the workbench, which then gives it an input. */
  @Inject
  public GamesPart(
      Composite parent, Desk desk, ESelectionService selections, EPartService parts, MPart part) {
    this.desk = desk;
    this.selections = selections;
    this.activate = () -> parts.activate(part);
    root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
    notice = new Label(root, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .indent(10, 8)
        .hint(1, SWT.DEFAULT)
        .applyTo(notice);
    Swt.show(notice, false);
    grid = new GameGrid(root, this::rowsChanged);
    refresh = UiThread.coalesced(root, this::refresh);
    staleCheck = new Latest(root, "Look for changes");
    LongTable table = grid.table();
    table.addListener(SWT.Selection, event -> publish());
    table.addListener(SWT.DefaultSelection, event -> desk.host().showPart(Host.BOARD, true));
    var menu = VerbMenus.attach(table.table(), desk, "copyGame", "export", "check", "properties");
    menu.addMenuListener(this::addSortMenu);
    new Opening(desk).acceptDrops(table.table());
    desk.tab().follow(root, any -> publish());
    desk.onLibraryChange(root, this::readAgainIfStale);
    root.addDisposeListener(event -> closed());
  }

  @Override
  public Optional<TableInput> input() {
    return input instanceof TableInput shown ? Optional.of(shown) : Optional.empty();
  }

  @Override
  public void setInput(TableInput next) {
    if (!next.equals(input)) {
      load(next, false);
    }
  }

  private void load(TableInput next, boolean again) {
    release();
    input = next;
    grid.clear(again);
    if (next instanceof TableInput.OfFile file) {
      reading = new FileReading(desk.library(), file.file(), refresh);
    }
    refresh();
  }

  private void readAgainIfStale() {
    FileReading current = reading;
    TableInput shown = input;
    if (current != null && shown != null && current.isDone()) {
      staleCheck.start(
          progress -> current.isStale(),
          stale -> {
            if (stale && current == reading) {
              load(shown, true);
            }
          },
          desk::say);
    }
  }

  private void refresh() {
    FileReading current = reading;
    if (current != null) {
      current.games().ifPresent(grid::update);
      if (current.isDone()) {
        grid.completed();
      }
      // The file may have changed while it was being read.
      readAgainIfStale();
    } else if (input instanceof TableInput.OfList list) {
      grid.update(list.games());
    }
    describe();
    if (current != null && current.isDone() && current.games().isEmpty()) {
      publish();
    }
  }

  private void rowsChanged() {
    describe();
    publish();
  }

  private void describe() {
    FileReading current = reading;
    String counts = grid.refusal().isEmpty() ? grid.shown().describe() : grid.refusal();
    boolean unfinished = current != null && !current.isDone();
    grid.bar()
        .setCount(
            Swt.label(
                current != null && unfinished
                    ? counts + " · " + current.percent() + "% read"
                    : counts));
    String failure = current == null ? "" : current.failure();
    notice.setText(Swt.label(failure));
    Swt.show(notice, !failure.isEmpty());
    boolean any = failure.isEmpty() || grid.shown().total() > 0;
    Swt.show(grid.bar(), any);
    Swt.show(grid.table(), any);
  }

  private boolean isInUse() {
    return desk.tab().get().equals(Optional.of(this));
  }

  private void publish() {
    Optional<GameList> games = grid.games();
    if (!isInUse()) {
      return;
    }
    FileReading current = reading;
    if (games.isPresent() && grid.row() >= 0) {
      desk.choose(games.get(), grid.row());
      desk.gamesRead().set(grid.shown().total());
    } else if (current == null || current.isDone()) {
      desk.clearBoard();
    }
    desk.file()
        .flatMap(desk.library()::find)
        .ifPresentOrElse(selections::setSelection, () -> selections.setSelection(null));
  }

  private void addSortMenu(IMenuManager menu) {
    var sorts = new MenuManager("&Sort By");
    grid.columns().forEach(c -> sorts.add(VerbMenus.action(c.heading(), () -> grid.sort(c))));
    menu.add(new Separator());
    menu.add(sorts);
  }

  @Override
  public Optional<GameList> games() {
    return grid.games();
  }

  @Override
  public ShownRows shown() {
    return grid.shown();
  }

  @Override
  public int[] selectedRows() {
    return IntStream.of(grid.table().selected()).map(grid.shown()::row).toArray();
  }

  @Override
  public void selectRow(int row) {
    grid.selectRow(row);
  }

  @Override
  public void selectBy(int delta) {
    grid.table().select(grid.table().lead() + delta);
  }

  @Override
  public void focus() {
    activate.run();
    grid.focus();
  }

  @Override
  public void focusFilter() {
    activate.run();
    grid.bar().setFocus();
  }

  /** Called by the workbench when the tab is activated. */
  @Focus
  public void activated() {
    desk.tab().set(Optional.of(this));
    grid.focus();
  }

  private void closed() {
    if (isInUse()) {
      desk.tab().set(Optional.empty());
      desk.clearBoard();
    }
    release();
  }

  private void release() {
    Object held = input instanceof TableInput.OfList list ? list.games() : reading;
    reading = null;
    if (held instanceof Closeable open) {
      Jobs.quiet("Close games", progress -> open.close()).schedule();
    }
  }
}
