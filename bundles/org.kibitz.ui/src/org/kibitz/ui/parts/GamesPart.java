package org.kibitz.ui.parts;

import jakarta.inject.Inject;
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
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.kibitz.notation.GameList;
import org.kibitz.presentation.ShownRows;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameId;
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
import org.kibitz.workspace.Library;

/** A tab with a table of games. The board shows the game that is selected in it. */
public final class GamesPart implements GameTab {
  private final Desk desk;
  private final ESelectionService selections;
  private final Runnable activate;
  private final Composite root;
  private final NoticePage notice;
  private final GameGrid grid;
  private final Runnable refresh;
  private final Latest staleCheck;
  private @Nullable TableInput input;
  private @Nullable Reading reading;

  /** Whether the grid has been given all that was read. The reading itself is done sooner. */
  private boolean complete;

  /** Made by the workbench, which then gives it an input. */
  @Inject
  public GamesPart(
      Composite parent, Desk desk, ESelectionService selections, EPartService parts, MPart part) {
    this.desk = desk;
    this.selections = selections;
    this.activate = () -> parts.activate(part);
    root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
    notice = new NoticePage(root);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(notice);
    Swt.show(notice, false);
    grid = new GameGrid(root, this::rowsChanged);
    refresh = UiThread.coalesced(root, this::refresh);
    staleCheck = new Latest(root, "Look for changes");
    LongTable table = grid.table();
    table.addListener(SWT.Selection, _ -> publish());
    // No watcher tells of a file outside the collections.
    table.addListener(SWT.Selection, _ -> readAgainIfStale());
    table.addListener(SWT.DefaultSelection, _ -> desk.host().showPart(Host.BOARD, true));
    var menu =
        VerbMenus.attach(table.table(), desk, "copyGame", "export", "print", "check", "properties");
    menu.addMenuListener(this::addSortMenu);
    new Opening(desk).acceptDrops(table.table());
    desk.tab().follow(root, _ -> publish());
    Runnable takeOver =
        UiThread.coalesced(root, UiThread.whenInView(grid.bar(), this::takeOverIfNoneInUse));
    desk.tab().follow(root, _ -> takeOver.run());
    desk.onLibraryChange(root, this::readAgainIfStale);
    root.addDisposeListener(_ -> closed());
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
    Library library = desk.library();
    reading =
        switch (next) {
          case TableInput.OfFile file -> new FileReading(library, file.file(), refresh);
          case TableInput.OfHits hits ->
              again
                  ? new HitsReading(library.index(), hits.again(), refresh)
                  : new HitsReading(library.index(), hits.games());
        };
    refresh();
  }

  private void readAgainIfStale() {
    Reading current = reading;
    TableInput shown = input;
    if (current != null && shown != null && current.isDone()) {
      staleCheck.start(
          _ -> current.isStale(),
          stale -> {
            if (stale && current == reading) {
              load(shown, true);
            }
          },
          desk::say);
    }
  }

  private void refresh() {
    if (reading instanceof Reading current) {
      complete = current.isDone();
      current.games().ifPresent(games -> grid.update(games, complete));
      // The file may have changed while it was being read.
      readAgainIfStale();
      rowsChanged();
    }
  }

  private void rowsChanged() {
    if (reading instanceof Reading current) {
      describe(current);
      publish();
    }
  }

  private void describe(Reading current) {
    String counts = grid.refusal().isEmpty() ? grid.shown().describe() : grid.refusal();
    grid.bar()
        .setCount(Swt.label(complete ? counts : counts + " · " + current.percent() + "% read"));
    String failure = current.failure();
    boolean any = failure.isEmpty() || grid.shown().total() > 0;
    notice.setText(failure);
    ((GridData) notice.getLayoutData()).grabExcessVerticalSpace = !any;
    boolean refocus = any != grid.table().getVisible() && Swt.holdsFocus(root);
    Swt.show(notice, !failure.isEmpty());
    Swt.show(grid.bar(), any);
    Swt.show(grid.table(), any);
    if (refocus) {
      takeKeyboard();
    }
  }

  /** With the keyboard nowhere, the window's own keys would not work either. */
  private void takeKeyboard() {
    if (!grid.table().setFocus()) {
      notice.forceFocus();
    }
  }

  private boolean isInUse() {
    return desk.tab().get().equals(Optional.of(this));
  }

  /** A table can come into view without being activated: at a start, or when another is closed. */
  private void takeOverIfNoneInUse() {
    if (desk.tab().get().isEmpty()) {
      desk.tab().set(Optional.of(this));
    }
  }

  private void publish() {
    if (reading == null || !isInUse()) {
      return;
    }
    if (grid.row() >= 0) {
      desk.choose(grid.games().orElseThrow(), grid.row());
      desk.gamesRead().set(grid.shown().total());
    } else if (complete && !grid.isBusy()) {
      desk.clearBoard(grid.shown().total() > 0 ? "No game passes the filters." : "");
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
  public void select(GameId game) {
    grid.select(game);
  }

  @Override
  public void selectBy(int delta) {
    grid.table().select(grid.table().lead() + delta);
  }

  @Override
  public void focus() {
    activate.run();
    takeKeyboard();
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
    takeKeyboard();
    readAgainIfStale();
  }

  private void closed() {
    if (isInUse()) {
      desk.tab().set(Optional.empty());
      desk.clearBoard("");
    }
    release();
  }

  private void release() {
    if (reading instanceof Reading held) {
      Jobs.quiet("Close games", _ -> held.close()).schedule();
    }
    reading = null;
  }
}
