package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.controls;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.open;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.kibitz.presentation.BoardColours;
import org.kibitz.workspace.PastedGames;
import org.kibitz.workspace.RecentFiles;

/** Runs alone, in a workbench that has started on the {@link ReleasedHome}. */
class UpgradeCheck {
  @Test
  void allThatWasStoredOpensAndTheOutdatedLayoutHidesNoPart() {
    Path home = Path.of(System.getProperty(ReleasedHome.PROPERTY));
    await(
        List.of("Club evenings", "Pasted", "Samples", "pool.pdn"),
        () ->
            Stream.of(controls(Tree.class).findFirst().orElseThrow().getItems())
                .map(TreeItem::getText)
                .sorted()
                .toList());
    // That version's layout had two tables open, and kept Find out of sight until it was asked for.
    assertEquals(List.of("Collections", "Find", "Board"), ask(User::tabs));
    await(BoardColours.GREEN, () -> desk().look().palette().get().board());
    Path pool = home.resolve("games/pool.pdn");
    assertEquals(List.of(pool), new RecentFiles().list());

    open(pool);
    awaitText("Pool checkers");
    assertEquals(
        "windows-1251", String.valueOf(ask(() -> desk().library().options(pool).encoding())));
    open(home.resolve("games/Club evenings/2026/monday.pbn"));
    awaitText("Kept");
    open(PastedGames.folder().resolve("2027-01-02 18.42.41.pdn"));
    awaitText("Black to move");
    assertEquals(4, ask(() -> desk().library().collections().size()));
    assertFalse(
        ask(() ->
            desk().library().find(home.resolve("games/Club evenings/notes.txt")).isPresent()));
  }
}
