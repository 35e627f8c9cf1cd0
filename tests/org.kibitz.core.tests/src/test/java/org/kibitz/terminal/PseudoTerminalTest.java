package org.kibitz.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Corpus;
import org.kibitz.testing.Shell;
import org.kibitz.testing.Tmux;

/** Drives {@code kibitz view} as a user does, and reads what a terminal makes of its output. */
class PseudoTerminalTest {
  @TempDir Path folder;

  @BeforeEach
  void copyGames() throws IOException {
    for (String name : List.of("club.pdn", "slam.pbn")) {
      Files.copy(Corpus.own("front/" + name), folder.resolve(name));
    }
  }

  @Test
  void stepsThroughBothGamesOfAFolderAndFollowsAResize() throws IOException {
    Files.createDirectories(folder.resolve(".config/kibitz"));
    Files.writeString(folder.resolve(".config/kibitz/config.toml"), "[view]\nboard = 'green'\n");
    String script = "TERM=xterm-256color COLORTERM=truecolor kibitz view .";
    try (var terminal = new Tmux(folder, 80, 24, script)) {
      terminal.await("club.pdn", "slam.pbn", "2 files");
      terminal.press("Enter").await("3 games", "Zoë Müller");
      terminal.press("Enter").await("Willem (2300) – Boris (2250)", "White to move", "▗▆▆▖");
      assertTrue(terminal.styled().contains("48;2;111;145;80"), "the squares are green");
      terminal.press("F5", "C-Right", "Right").await("Black to move");
      terminal.tmux("resize-window", "-x", "130", "-y", "45");
      terminal.await(screen -> screen.lines().skip(43).anyMatch(" Black to move"::equals), "fit");
      terminal.tmux("resize-window", "-x", "60", "-y", "20");
      terminal.await("●", "32-28");
      terminal.tmux("resize-window", "-x", "80", "-y", "24");
      terminal.press("NPage").await("山田 太郎", "Game 2 of 3");
      terminal.press("Escape").await("3 games");
      terminal.press("Escape").await("2 files");
      terminal.press("Down", "Enter").await("7♠ N =");
      terminal.press("Enter", "Right").await("North–South 1 · East–West 0", "Contract 7♠ by N");
      assertTrue(terminal.styled().contains("38;2;240;69;63m♥"), "hearts are red");
      terminal.press("d").await("Par NS +1510", "Next card: = ♠AKQJT9876543");
      terminal.press("C-f", "boris").await("1 of 5 games");
      terminal.press("Enter").await("White to move");
      assertRestored(terminal.press("q"), "exit 0");
    }
  }

  @Test
  void usesNoColourWhenAskedAndRestoresTheTerminalWhenKilled() throws IOException {
    try (var terminal = new Tmux(folder, 80, 24, "NO_COLOR=1 kibitz view club.pdn")) {
      terminal.await("3 games");
      terminal.press("Enter").await(" w     w     w");
      assertFalse(Pattern.compile("[\\[;][349][0-8][;m]").matcher(terminal.styled()).find());
      long pid = Long.parseLong(Files.readString(folder.resolve(".pid")).strip());
      ProcessHandle.of(pid).orElseThrow().destroy();
      assertRestored(terminal, "exit 143");
    }
  }

  @Test
  void aFileCannotCommandTheTerminal() throws IOException {
    String games = Files.readString(folder.resolve("club.pdn"));
    String odd = games.replaceAll("Anna|Boris|main", "\u001b]2;owned\u0007");
    Files.writeString(folder.resolve("odd.pdn"), odd);
    try (var terminal = new Tmux(folder, 80, 24, "kibitz view odd.pdn")) {
      terminal.await("]2;owned");
      terminal.press("Enter").await("White to move", "]2;owned");
      assertFalse(terminal.tmux("display-message", "-p", "#{pane_title}").contains("owned"));
      assertRestored(terminal.press("C-c"), "exit 0");
    }
  }

  @Test
  void anEmptyFileIsReportedAfterTheScreenIsGivenBack() throws IOException {
    Files.createFile(folder.resolve("empty.pbn"));
    try (var terminal = new Tmux(folder, 80, 24, "kibitz view empty.pbn")) {
      assertRestored(terminal, "exit 1");
      terminal.await("kibitz: empty.pbn: ");
    }
  }

  @Test
  void withoutATerminalItSaysWhatToUse() throws IOException {
    assertEquals(
        "kibitz: the viewer needs a terminal; list and show print plain text\nexit 1\n",
        Shell.run(folder, "kibitz view club.pdn; echo exit $?"));
  }

  private static void assertRestored(Tmux terminal, String exit) throws IOException {
    String screen = terminal.await(exit, "isig icanon iexten echo ");
    assertFalse(screen.contains("-isig") || screen.contains("? help"), screen);
    assertFalse(screen.contains("WARNING") || screen.contains("Exception"), screen);
    String modes = "#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}";
    assertEquals("0 1 0\n", terminal.tmux("display-message", "-p", modes));
  }
}
