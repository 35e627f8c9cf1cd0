package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.kibitz.ui.tests.User.act;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.click;
import static org.kibitz.ui.tests.User.clickButton;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.middle;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.settle;
import static org.kibitz.ui.tests.User.tabs;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.kibitz.ui.Opening;
import org.kibitz.workspace.RecentFiles;

/** Collections: from the samples to the board, and following and leaving the user's folders. */
class NavigatorTest {
  private static Tree tree() {
    return controls(Tree.class).findFirst().orElseThrow();
  }

  private static TreeItem item(String collection, String... names) {
    TreeItem item = named(tree().getItems(), collection);
    for (String name : names) {
      item = named(item.getItems(), name);
    }
    return item;
  }

  private static TreeItem named(TreeItem[] items, String name) {
    return Stream.of(items).filter(item -> item.getText().equals(name)).findFirst().orElseThrow();
  }

  private static List<String> children(String collection) {
    return Stream.of(item(collection).getItems()).map(TreeItem::getText).toList();
  }

  private static void clickItem(String collection, String... names) {
    await(true, () -> item(collection, names) != null);
    act(() -> tree().showItem(item(collection, names)));
    settle();
    click(NavigatorTest::tree, _ -> middle(item(collection, names).getBounds()));
  }

  private static void openFolder(Path folder) {
    act(() -> new Opening(desk()).paths(List.of(folder)));
    await(folder.getFileName().toString(), () -> tree().getSelection()[0].getText());
    settle();
  }

  @Test
  void aSampleGoesFromTheTreeToTheBoardByKeys() {
    await(true, () -> desk().library().paths().stream().anyMatch(path -> path.endsWith("Samples")));
    openFolder(
        ask(() ->
            desk().library().paths().stream()
                .filter(path -> path.endsWith("Samples"))
                .findFirst()
                .orElseThrow()));
    clickItem("Samples", "international.pdn");
    awaitText("in international.pdn");
    press("CR");
    await(true, () -> Display.getCurrent().getFocusControl() instanceof Table);
    press("CR", "ARROW_RIGHT");
    awaitText("Black to move");

    press("CTRL+1", "ARROW_DOWN", "ARROW_DOWN");
    awaitText("in pairs.pbn");
    press("CR");
    await(true, () -> Display.getCurrent().getFocusControl() instanceof Table);
    press("CR", "ARROW_RIGHT", "ARROW_RIGHT");
    await(8, () -> cursor().step().ply());
  }

  @Test
  void previewsShareATabAndAnOpenedFileKeepsItsOwn() throws IOException {
    Path folder = write("one.pdn", Games.three()).getParent();
    Files.writeString(folder.resolve("two.PDN"), Games.many(2));
    Files.writeString(folder.resolve("vier.pdn"), Games.many(4));
    openFolder(folder);
    press("ARROW_DOWN");
    awaitText("in one.pdn");
    press("ARROW_DOWN");
    awaitText("in two.PDN");
    await(
        List.of("two.PDN (preview)"),
        () -> tabs().stream().filter(tab -> tab.matches("one.pdn.*|two.PDN.*")).toList());
    press("CR");
    await(true, () -> tabs().contains("two.PDN"));
    press("CTRL+1", "ARROW_DOWN");
    await(true, () -> tabs().containsAll(List.of("two.PDN", "vier.pdn (preview)")));
    assertEquals(folder.resolve("two.PDN"), new RecentFiles().list().getFirst());
    press("CTRL+W");
    await(false, () -> tabs().contains("vier.pdn (preview)"));
    clickItem(folder.getFileName().toString(), "vier.pdn");
    await(true, () -> tabs().contains("vier.pdn (preview)"));
  }

  @Test
  void theTreeFollowsTheDiskAndListsOnlyGames() throws IOException {
    Path folder = write("a.pdn", Games.three()).getParent();
    String name = folder.getFileName().toString();
    Files.writeString(folder.resolve("notes.txt"), "not games");
    Files.createDirectory(folder.resolve("empty"));
    openFolder(folder);
    await(List.of("a.pdn"), () -> children(name));
    Files.writeString(Files.createDirectory(folder.resolve("new")).resolve("b.pdn"), Games.three());
    Files.move(folder.resolve("a.pdn"), folder.resolve("c.pdn"));
    await(List.of("new", "c.pdn"), () -> children(name));
  }

  @Test
  void aCrowdedFolderIsShownInRanges() throws IOException {
    Path folder = write("1.pdn", Games.three()).getParent();
    String name = folder.getFileName().toString();
    for (int number = 2; number <= 501; number++) {
      Files.writeString(folder.resolve(number + ".pdn"), Games.many(1));
    }
    openFolder(folder);
    await(
        List.of("1.pdn – 250.pdn", "251.pdn – 500.pdn", "501.pdn – 501.pdn"), () -> children(name));
    open(folder.resolve("300.pdn"));
    await("300.pdn", () -> tree().getSelection()[0].getText());
    Files.delete(folder.resolve("1.pdn"));
    await(500, () -> children(name).size());
    await("300.pdn", () -> tree().getSelection()[0].getText());
  }

  @Test
  void aDroppedFileOpensAndIsNotMoved() {
    Path file = write("dropped.pdn", Games.three());
    var operations = new CopyOnWriteArrayList<Integer>();
    Shell manager = ask(() -> fileManager(file, operations::add));
    try {
      Point from = ask(() -> manager.toDisplay(20, 20));
      Point to = ask(() -> tree().toDisplay(60, 60));
      settle();
      Keyboard.drag(from, to);
      awaitText("in dropped.pdn");
      await(List.of(DND.DROP_COPY), () -> operations);
    } finally {
      act(manager::dispose);
      Keyboard.focusWorkbench();
    }
  }

  /** A small window that offers a file for moving or copying, and tells which was done. */
  private static Shell fileManager(Path file, IntConsumer done) {
    var shell = new Shell(desk().shell(), SWT.TOOL | SWT.NO_TRIM | SWT.ON_TOP | SWT.NO_FOCUS);
    shell.setLayout(new FillLayout());
    var source = new DragSource(new Canvas(shell, SWT.NO_FOCUS), DND.DROP_MOVE | DND.DROP_COPY);
    source.setTransfer(FileTransfer.getInstance());
    source.addListener(DND.DragSetData, event -> event.data = new String[] {file.toString()});
    source.addListener(DND.DragEnd, event -> done.accept(event.detail));
    shell.setBounds(500, 300, 80, 80);
    shell.setVisible(true);
    return shell;
  }

  @Test
  void removingACollectionLeavesItsFolderAsItWas() throws IOException {
    Path file = write("kept.pdn", Games.three());
    Path folder = file.getParent();
    openFolder(folder);
    press("ARROW_DOWN");
    awaitText("in kept.pdn");
    press("DEL");
    clickButton("OK");
    await(false, () -> desk().library().paths().contains(folder));
    settle();
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
    assertEquals(Games.three(), Files.readString(file));
  }
}
