package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.notation.io.UserFolders;
import org.kibitz.presentation.BoardColours;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.Settings;
import org.kibitz.presentation.Theme;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Opening;
import org.kibitz.ui.widgets.PictureCanvas;
import org.kibitz.workspace.Jobs;
import org.osgi.framework.FrameworkUtil;

/** Drives the running workbench from outside its UI thread, with real mouse and key events. */
final class User {
  private static final long PATIENCE_MILLIS = Long.getLong("kibitz.patience", 30_000);

  private static final Display DISPLAY = Display.getDefault();

  private User() {}

  /** Computes something on the UI thread. */
  static <T> T ask(Supplier<T> question) {
    return DISPLAY.syncCall(question::get);
  }

  /** Does something on the UI thread. */
  static void act(Runnable action) {
    DISPLAY.syncExec(action);
  }

  /** The window's state. Use it on the UI thread. */
  static Desk desk() {
    var context = FrameworkUtil.getBundle(IWorkbench.class).getBundleContext();
    var workbench = context.getService(context.getServiceReference(IWorkbench.class));
    return workbench.getApplication().getContext().get(Desk.class);
  }

  /** Waits until a value, computed on the UI thread, is as expected. */
  static <T> void await(T expected, Supplier<T> actual) {
    long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
    Supplier<Object> attempt =
        () -> {
          try {
            return actual.get();
          } catch (NoSuchElementException
              | IndexOutOfBoundsException
              | IllegalArgumentException e) {
            return e;
          }
        };
    Object seen = ask(attempt);
    while (!Objects.equals(expected, seen) && System.currentTimeMillis() < deadline) {
      LockSupport.parkNanos(20_000_000);
      seen = ask(attempt);
    }
    if (!Objects.equals(expected, seen)) {
      screenshot("failure-" + System.currentTimeMillis());
    }
    Mishaps.requireNone();
    assertEquals(expected, seen);
  }

  /** Waits until the window shows a text in a label, a text or a table. */
  static void awaitText(String part) {
    await(part, () -> text().contains(part) ? part : text());
  }

  /** Waits until no job of Kibitz runs, and the window has handled what they left for it. */
  static void settle() {
    for (int round = 0; round < 3; round++) {
      await(0, () -> Job.getJobManager().find(Jobs.FAMILY).length);
    }
  }

  /** Writes a file in a new folder; the workbench does not know it yet. */
  static Path write(String name, String content) {
    try {
      return Files.writeString(
          Files.createTempDirectory(scratch(), "games").resolve(name), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A folder that goes with the tests' workspace. */
  static Path scratch() throws IOException {
    return Files.createDirectories(UserFolders.cache().resolve("scratch")).toRealPath();
  }

  /** Opens a file in a tab, and waits for its first game; the table then has the keyboard. */
  static void open(Path file) {
    // Shows up the resources that the last test leaked.
    System.gc();
    settle();
    act(() -> new Opening(desk()).paths(List.of(file)));
    await(file, () -> desk().chosen().get().map(c -> c.games().file(c.row())).orElse(null));
    settle();
  }

  /** Opens a file and puts the keyboard on the board. */
  static void openOnBoard(Path file) {
    open(file);
    press("CR");
    await(true, () -> DISPLAY.getFocusControl() instanceof PictureCanvas);
  }

  /** The position on the board. Use it on the UI thread. */
  static Cursor cursor() {
    return desk().cursor().get().orElseThrow();
  }

  /** Runs a verb as its menu item would, without waiting for a dialog that it opens. */
  static void run(String verb) {
    DISPLAY.asyncExec(() -> desk().extensions().verb(verb).run(desk()));
  }

  /** Presses keys, each written as JFace does: {@code ARROW_RIGHT}, {@code CTRL+L}. */
  static void press(String... strokes) {
    Stream.of(strokes).forEach(Keyboard::press);
  }

  /** Types lower-case letters, digits and spaces. */
  static void type(String text) {
    text.chars().forEach(letter -> press(letter == ' ' ? "SPACE" : Character.toString(letter)));
  }

  /** Clicks a point of a control; both are found on the UI thread. */
  static <C extends Control> void click(Supplier<C> control, Function<C, Point> point) {
    Keyboard.click(ask(() -> control.get().toDisplay(point.apply(control.get()))));
  }

  /** Clicks the button with a label. */
  static void clickButton(String label) {
    Supplier<Button> button =
        () ->
            controls(Button.class)
                .filter(b -> b.getText().replace("&", "").equals(label))
                .findFirst()
                .orElseThrow();
    await(true, () -> button.get().isVisible());
    click(button, found -> new Point(found.getSize().x / 2, found.getSize().y / 2));
  }

  /** Clicks the tab with a label, beside the board or in a stack of parts. */
  static void clickTab(String label) {
    Supplier<CTabItem> tab =
        () ->
            controls(CTabFolder.class)
                .flatMap(f -> Stream.of(f.getItems()))
                .filter(item -> item.getText().equals(label))
                .findFirst()
                .orElseThrow();
    click(() -> tab.get().getParent(), _ -> middle(tab.get().getBounds()));
    await(true, () -> tab.get().getParent().getSelection() == tab.get());
  }

  /** Clicks the spot with a number on the board. */
  static void clickSpot(int id) {
    click(
        User::board,
        canvas -> {
          for (Shape shape : canvas.picture().shapes()) {
            if (shape instanceof Shape.Spot spot && spot.id() == id) {
              // Cards overlap, so only a spot's start is sure to be its own.
              return canvas.toCanvas(
                  spot.x() + Math.min(8, spot.width() / 2), spot.y() + spot.height() / 2);
            }
          }
          throw new NoSuchElementException("no spot " + id);
        });
  }

  static Point middle(Rectangle area) {
    return new Point(area.x + area.width / 2, area.y + area.height / 2);
  }

  /** The board's canvas. Use it on the UI thread. */
  static PictureCanvas board() {
    return controls(PictureCanvas.class)
        .filter(canvas -> desk().picture().orElseThrow() == canvas.picture())
        .findFirst()
        .orElseThrow();
  }

  /** The controls of a type that can be seen, those of dialogs first. Use it on the UI thread. */
  static <C> Stream<C> controls(Class<C> type) {
    return Arrays.asList(DISPLAY.getShells()).reversed().stream()
        .flatMap(User::within)
        .filter(type::isInstance)
        .map(type::cast);
  }

  private static Stream<Control> within(Control control) {
    if (!control.isVisible()) {
      return Stream.empty();
    }
    Control[] children =
        control instanceof Composite parent ? parent.getChildren() : new Control[0];
    return Stream.concat(Stream.of(control), Stream.of(children).flatMap(User::within));
  }

  /**
   * All the text that can be seen, with what pictures say of themselves. Use it on the UI thread.
   */
  static String text() {
    return controls(Control.class)
        .map(User::textOf)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  private static String textOf(Control control) {
    return switch (control) {
      case Label label -> label.getText();
      case CLabel label -> Objects.toString(label.getText(), "");
      case StyledText text -> text.getText();
      case PictureCanvas canvas -> canvas.picture().description();
      case Table table ->
          Stream.of(table.getItems()).map(User::textOf).collect(Collectors.joining("\n"));
      default -> "";
    };
  }

  /** A row's cells, with a bar between each two. */
  static String textOf(TableItem row) {
    return IntStream.range(0, row.getParent().getColumnCount())
        .mapToObj(row::getText)
        .collect(Collectors.joining("|"));
  }

  /** The text on the clipboard. Use it on the UI thread. */
  static String clipboard() {
    var clipboard = new Clipboard(DISPLAY);
    Object text = clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    return String.valueOf(text);
  }

  /** Saves the screen in the folder that the property kibitz.screenshots names, if it is set. */
  static void screenshot(String name) {
    String folder = System.getProperty("kibitz.screenshots");
    if (folder == null) {
      return;
    }
    LockSupport.parkNanos(400_000_000);
    act(() -> {
      Rectangle area = desk().shell().getBounds();
      var image = new Image(DISPLAY, area.width, area.height);
      var gc = new GC(DISPLAY);
      gc.copyArea(image, area.x, area.y);
      var loader = new ImageLoader();
      loader.data = new ImageData[] {image.getImageData()};
      new File(folder).mkdirs();
      loader.save(Path.of(folder, name + ".png").toString(), SWT.IMAGE_PNG);
      gc.dispose();
      image.dispose();
    });
  }

  /** Switches the window's theme without saving it. */
  static void theme(Theme theme) {
    act(() -> desk().look().settings().set(new Settings(BoardColours.THEME, theme)));
    await(theme == Theme.DARK, () -> desk().look().palette().get().dark());
  }

  /** Types a name into the system's file dialog, which is no SWT control, and reads the file. */
  static String saveAs(String dialog, Path file) throws IOException {
    Keyboard.xdotool(
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        dialog,
        "windowfocus",
        "--sync",
        "sleep",
        "1");
    Keyboard.xdotool("key", "ctrl+a", "type", file.toString());
    Keyboard.xdotool("sleep", "0.5", "key", "Return");
    await(true, () -> Files.exists(file));
    Keyboard.focusWorkbench();
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }

  /** The labels of the tabs that can be seen. Use it on the UI thread. */
  static List<String> tabs() {
    return controls(CTabFolder.class)
        .flatMap(folder -> Stream.of(folder.getItems()))
        .map(CTabItem::getText)
        .toList();
  }

  /** Types words into the Find view. */
  static void find(String words) {
    press("CTRL+F");
    await(true, () -> Display.getCurrent().getFocusControl() instanceof Text);
    type(words);
  }

  /** Clicks the heading of a column of the table that has the keyboard. */
  static void clickHeading(int column) {
    click(
        () -> (Table) DISPLAY.getFocusControl(),
        table -> {
          // Some platforms count a table's coordinates from under its heading.
          Rectangle cell = table.getItem(0).getBounds(column);
          return new Point(middle(cell).x, cell.y - table.getHeaderHeight() / 2);
        });
  }
}
