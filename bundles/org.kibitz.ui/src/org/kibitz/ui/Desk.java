package org.kibitz.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.workbench.modeling.ESelectionService;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameList;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Jobs;
import org.kibitz.workspace.Library;

/**
 * What is open in one window: the table in use, its chosen game and the position on the board.
 * Parts have it injected and follow its signals, so that none knows another. For the UI thread
 * only, but for {@link #later}.
 */
public final class Desk {
  private final IEclipseContext context;
  private final Shell shell;
  private final Display display;
  private final Look look;
  private final Latest reading;
  private final Signal<Optional<GameTab>> tab = new Signal<>(Optional.empty());
  private final Signal<Optional<Chosen>> chosen = new Signal<>(Optional.empty());
  private final Signal<Optional<Cursor>> cursor = new Signal<>(Optional.empty());
  private final Signal<Integer> gamesRead = new Signal<>(0);
  private final Signal<Boolean> flipped = new Signal<>(false);
  private final Signal<Boolean> playing = new Signal<>(false);
  private final Signal<String> notice = new Signal<>("");
  private @Nullable Asked asked;
  private Supplier<Optional<Picture>> picture = Optional::empty;

  /** A game that has been read, and where it came from. */
  public record Chosen(GameList games, int row, Game game) {
    private boolean isRereadOf(Chosen other) {
      return games instanceof GameFile
          && GameId.of(games, row).equals(GameId.of(other.games, other.row))
          && game.title().equals(other.game.title());
    }
  }

  /** The game that is being read, or is on the board. */
  private record Asked(GameList games, int row) {}

  Desk(IEclipseContext context, Shell shell) {
    this.context = context;
    this.shell = shell;
    this.display = shell.getDisplay();
    this.reading = new Latest(shell, "Read game");
    this.look = new Look(shell, context, this::say);
  }

  /** The window, as the parent of dialogs. */
  public Shell shell() {
    return shell;
  }

  /** The window's e4 context, for services that are not named here. */
  public IEclipseContext context() {
    return context;
  }

  /** Opens tabs and shows parts. */
  public Host host() {
    return context.get(Host.class);
  }

  /** The collections, and the kinds of game. */
  public Library library() {
    return context.get(Library.class);
  }

  /** The verbs and boards that bundles give. */
  public Extensions extensions() {
    return context.get(Extensions.class);
  }

  /** Settings and colours. */
  public Look look() {
    return look;
  }

  /** The table that the board follows. */
  public Signal<Optional<GameTab>> tab() {
    return tab;
  }

  /** The game on the board. It changes just before the cursor does. */
  public Signal<Optional<Chosen>> chosen() {
    return chosen;
  }

  /** The position on the board. Use {@link #move} to change it. */
  public Signal<Optional<Cursor>> cursor() {
    return cursor;
  }

  /** How many games the table in use has; it grows while the file is read. */
  public Signal<Integer> gamesRead() {
    return gamesRead;
  }

  /** Whether the board is turned round. */
  public Signal<Boolean> flipped() {
    return flipped;
  }

  /** Whether the board steps on by itself. */
  public Signal<Boolean> playing() {
    return playing;
  }

  /** Why the board is empty, if there is more to say than that no game is chosen. */
  public Signal<String> notice() {
    return notice;
  }

  /** The file of the table in use, if it shows one. */
  public Optional<Path> file() {
    return tab.get()
        .flatMap(GameTab::input)
        .filter(TableInput.OfFile.class::isInstance)
        .map(input -> ((TableInput.OfFile) input).file());
  }

  /** The folder or file that is selected in the active part. */
  public Optional<IResource> selection() {
    Object selected = context.get(ESelectionService.class).getSelection();
    return selected instanceof IResource resource ? Optional.of(resource) : Optional.empty();
  }

  /** Whether the board shows a game of the kind with this id. */
  public boolean shows(String kind) {
    return chosen.get().filter(game -> game.games().kind().id().equals(kind)).isPresent();
  }

  /** The board as it is drawn now. */
  public Optional<Picture> picture() {
    return picture.get();
  }

  /** Lets the board part answer {@link #picture}. */
  public void pictureFrom(Supplier<Optional<Picture>> board) {
    picture = board;
  }

  /** Reads a game in the background and puts it on the board, unless it is there. */
  public void choose(GameList games, int row) {
    // A growing table asks ten times a second; starting over each time could starve the read.
    var next = new Asked(games, row);
    if (!next.equals(asked)) {
      asked = next;
      reading.start(_ -> new Chosen(games, row, games.read(row)), this::put, this::clearBoard);
    }
  }

  private void put(Chosen read) {
    // A file that is read again, as after annotating it, leaves its reader at the same move.
    boolean same = chosen.get().filter(read::isRereadOf).isPresent();
    int ply =
        same
            ? cursor.get().orElseThrow().backToGame().step().ply()
            : read.games().openingPly(read.row());
    playing.set(false);
    chosen.set(Optional.of(read));
    cursor.set(Optional.of(Cursor.atPly(read.game(), ply)));
    notice.set("");
  }

  /** Takes the game off the board, with a reason to show in its place or an empty text. */
  public void clearBoard(String reason) {
    asked = null;
    reading.cancel();
    playing.set(false);
    notice.set(reason);
    chosen.set(Optional.empty());
    cursor.set(Optional.empty());
  }

  /** Moves within the game on the board, if there is one, and stops autoplay. */
  public void move(UnaryOperator<Cursor> move) {
    playing.set(false);
    cursor.set(cursor.get().map(move));
  }

  /** Shows a table, and lets the board follow it. See {@link Host#open}. */
  public GameTab open(TableInput input, boolean keep) {
    GameTab opened = host().open(input, keep);
    tab.set(Optional.of(opened));
    return opened;
  }

  /** Puts a line in the status bar. */
  public void say(String message) {
    host().say(SafeText.line(message));
  }

  /** Runs long work as a job that the user sees and can cancel; a failure opens a dialog. */
  public void work(String title, Jobs.Work work) {
    Consumer<String> failed =
        message -> later(() -> MessageDialog.openError(shell, title, Swt.label(message)));
    Job job = Jobs.create(title, work, failed);
    job.addJobChangeListener(
        IJobChangeListener.onDone(event -> {
          if (event.getResult().matches(IStatus.CANCEL)) {
            later(() -> say(title + ": cancelled."));
          }
        }));
    job.schedule();
  }

  /** Runs an action on the UI thread, if the window is still open. Any thread may call it. */
  public void later(Runnable action) {
    UiThread.later(display, shell, action);
  }

  /** Runs an action whenever the library changes, on the UI thread, while its owner lives. */
  public void onLibraryChange(Widget owner, Runnable action) {
    UiThread.listen(library().listeners(), owner, action);
  }

  /** Puts text on the clipboard. */
  public void copy(String text) {
    var clipboard = new Clipboard(display);
    clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
  }
}
