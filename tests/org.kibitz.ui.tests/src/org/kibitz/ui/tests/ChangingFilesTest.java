package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.kibitz.ui.tests.User.act;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.clickButton;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.find;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.settle;
import static org.kibitz.ui.tests.User.text;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.ui.Host;
import org.kibitz.ui.Opening;
import org.kibitz.workspace.CollectionIndex;

/**
 * Files and folders that change under the workbench: nothing is lost, and nothing wrong is shown.
 */
class ChangingFilesTest {
  private static int shown() {
    return desk().tab().get().orElseThrow().shown().size();
  }

  private static List<String> collections() {
    return Stream.of(controls(Tree.class).findFirst().orElseThrow().getItems())
        .map(TreeItem::getText)
        .toList();
  }

  private static void append(Path file, String text) throws IOException {
    Files.writeString(file, text, StandardOpenOption.APPEND);
  }

  @AfterEach
  void showTheCollections() {
    act(() -> desk().host().showPart(Host.NAVIGATOR, false));
  }

  @Test
  void anAppendedGameLeavesTheReaderAtTheSameGameAndMove() throws IOException {
    Path file = write("growing.pdn", Games.many(30_000) + Games.three());
    open(file);
    press("END", "ARROW_UP", "ARROW_UP");
    awaitText("Gamma – Beta");
    press("CR", "END");
    await(4, () -> cursor().step().ply());
    append(file, Games.many(1));
    awaitText("Game 30,001 of 30,004");
    settle();
    assertEquals(4, ask(() -> cursor().step().ply()));
  }

  @Test
  void aReplacementWithTheSameTimeIsSeen() throws IOException {
    Path file = write("replaced.pdn", Games.three());
    open(file);
    Path other = write("other.pdn", Games.many(5));
    Files.setLastModifiedTime(other, Files.getLastModifiedTime(file));
    Files.move(other, file, StandardCopyOption.REPLACE_EXISTING);
    awaitText("White 1 – Black");
    await(5, ChangingFilesTest::shown);
  }

  @Test
  void aFileThatChangesWhileItIsReadEndsAsItIsOnTheDisk() throws IOException {
    Path file = write("moving.pdn", Games.many(200_000));
    act(() -> new Opening(desk()).paths(List.of(file)));
    await(Optional.of(file), () -> desk().file());
    Files.writeString(file, Games.many(100_000));
    append(file, Games.three());
    awaitText("100,003 games");
    settle();
    press("END");
    awaitText("Beta – Alpha");
  }

  @Test
  void theKeyboardReturnsToTheTableOfAFileThatWasEmptyForAWhile() throws IOException {
    Path file = write("emptied.pdn", Games.three());
    open(file);
    Files.writeString(file, "");
    awaitText("emptied.pdn: the file is empty");
    Files.writeString(file, Games.many(5));
    awaitText("White 1 – Black");
    settle();
    press("END");
    awaitText("White 5 – Black");
  }

  @Test
  void aCollectionThatIsMovedAwayIsMarkedAndComesBack() throws IOException {
    Path file = write("away.pdn", Games.three());
    Path folder = file.getParent();
    String name = folder.getFileName().toString();
    act(() -> new Opening(desk()).paths(List.of(folder)));
    open(file);
    Path elsewhere = Files.move(folder, folder.resolveSibling(name + "-moved"));
    awaitText("away.pdn: no such file or folder");
    await(true, () -> collections().contains(name + " (missing)"));
    await(Optional.empty(), () -> desk().chosen().get());

    Files.move(elsewhere, folder);
    awaitText("Gamma – Beta");
    await(true, () -> collections().contains(name));
    append(file, Games.many(1));
    awaitText("4 games");
  }

  @Test
  void aTableOfHitsFollowsItsFilesWhileFindIsOutOfSight() throws IOException {
    String game = Games.draughts("Vesna", "First", "2020", "1-1", "1. 32-28");
    Path file = write("hits.pdn", game.repeat(2));
    open(file);
    find("vesna");
    awaitText("Vesna – First|1-1");
    clickButton("Show in Table");
    await(true, () -> desk().file().isEmpty());
    showTheCollections();

    Files.writeString(file, Games.three() + game.replace("First", "Second").repeat(3));
    await(3, ChangingFilesTest::shown);
    awaitText("Vesna – Second");
    awaitText("Game 4 in hits.pdn");
    Files.delete(file);
    awaitText("this search finds no game now");
    await(Optional.empty(), () -> desk().chosen().get());
  }

  @Test
  void aFileThatChangesWhileItIsIndexedIsFoundAsItIsOnTheDisk() throws IOException {
    Path file = write("indexed.pdn", Games.three());
    open(file);
    find("ulrika");
    Files.writeString(
        file, Games.draughts("Ulrika", "Before", "2020", "1-1", "1. 32-28") + Games.many(100_000));
    await(CollectionIndex.Activity.READING, () -> desk().library().index().activity());
    Files.writeString(file, Games.draughts("Ulrika", "After", "2020", "1-1", "1. 32-28"));
    awaitText("Ulrika – After|1-1");
    await(false, () -> text().contains("Ulrika – Before"));
  }

  @Test
  void problemsGoWithTheirFile() throws IOException {
    Path file = write("mended.pdn", Games.three());
    open(file);
    press("F8");
    awaitText("1 problem, 2 of 3 games legal");
    Files.writeString(file, Games.many(2));
    awaitText("no problems, 2 of 2 games legal");
    Files.delete(file);
    awaitText("Open a file to check it.");
    press("CTRL+W");
    awaitText("mended.pdn: no such file or folder");
  }
}
