package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.notation.io.Progress;
import org.kibitz.testing.Corpus;
import org.kibitz.testing.Run;
import org.kibitz.testing.Shell;
import org.kibitz.testing.Tmux;

/** What all commands share: help, bad arguments, bad files, pipes and completion. */
class CommandLineTest {
  private static final Path CLUB = Corpus.own("front/club.pdn");

  @TempDir Path folder;

  static Stream<String> commands() {
    return Commands.all().stream().map(command -> command.about().name());
  }

  static Stream<String> readers() {
    return Stream.of("list", "list --count", "show", "check", "export --to html");
  }

  private static Run run(String command, Object... more) {
    return Run.kibitz(Stream.concat(Stream.of(command.split(" ")), Stream.of(more)).toArray());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void hasHelpWithAnExample(String name) {
    Run help = Run.kibitz(name, "--help");
    assertEquals(0, help.status());
    assertTrue(help.out().contains("Example: kibitz " + name), help.out());
    assertEquals(help.out(), Run.kibitz("help", name).out());
    assertTrue(Run.kibitz("--help").out().contains("  " + name + " "));
  }

  @ParameterizedTest
  @CsvSource({
    "lsit, no command",
    "list --colour, no option --colour",
    "list --sort height, --sort takes one of",
    "list --from-year soon, is not a year",
    "list --contract 3NT, draughts has no such filter",
    "list --result maybe, is not a result",
    "list --csv --json, does not go with",
    "list --encoding runes, --encoding takes a name",
    "show --game 0, whole number from 1",
    "show --at half, whole number",
    "check --type chess, --type",
    "export, name a format",
    "export --to doc, --to takes one of"
  })
  void badArgumentsAreNamed(String command, String complaint) {
    Run run = run(command, CLUB);
    assertEquals(2, run.status());
    assertEquals("", run.out());
    assertTrue(run.err().contains(complaint), run.err());
  }

  @ParameterizedTest
  @MethodSource("readers")
  void aBadFileGetsOneLineThatNamesIt(String command) throws IOException {
    byte[] noise = new byte[5000];
    new Random(1).nextBytes(noise);
    var files = new ArrayList<>(List.of(Files.writeString(folder.resolve("notes.txt"), "text")));
    for (String ending : List.of("pbn", "lin", "pdn", "pdn.gz")) {
      files.add(folder.resolve("missing." + ending));
      files.add(Files.createFile(folder.resolve("empty." + ending)));
      files.add(Files.write(folder.resolve("binary." + ending), noise));
    }
    files.add(Files.createDirectory(folder.resolve("nothing")));
    for (Path file : files) {
      Run run = run(command, file);
      assertEquals(1, run.status(), file + run.out());
      assertEquals("", run.out());
      assertTrue(run.err().startsWith("kibitz: " + file + ": "), run.err());
      assertEquals(1, run.err().lines().count(), run.err());
    }
  }

  @Test
  void oneBadFileHidesNoOther() {
    Run run = Run.kibitz("list", "--count", folder.resolve("missing.pbn"), CLUB);
    assertEquals("3\n", run.out());
    assertEquals(1, run.status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "list",
        "list --csv",
        "list --json",
        "show",
        "show --json",
        "check",
        "check --json",
        "export --to html",
        "export --to OWN"
      })
  void controlCharactersNeverReachTheTerminal(String command) throws IOException {
    String odd = "a\u001b[2Jb\u009b1m\u0007c";
    Path pdn = folder.resolve("odd\u001b.pdn");
    Path pbn = folder.resolve("odd\u001b.pbn");
    Files.writeString(pdn, Files.readString(CLUB).replace("Willem", odd).replace("main", odd));
    Files.writeString(pbn, Files.readString(Corpus.own("front/slam.pbn")).replace("Nora", odd));
    for (Path file : List.of(pdn, pbn)) {
      Run run = run(command.replace("OWN", file == pdn ? "pdn" : "pbn"), file);
      assertEquals(0, run.status(), run.err());
      String all = run.out() + run.err();
      assertFalse(Pattern.compile("[\\p{Cc}&&[^\r\n\t]]").matcher(all).find(), all);
    }
  }

  @Test
  void annotateKeepsControlsInAPipeButNotOnATerminal() throws IOException {
    String deal = Files.readString(Corpus.own("front/slam.pbn")).replace("Nora", "a\u001b\u009b£b");
    Files.writeString(folder.resolve("a.pbn"), deal);
    String script =
        """
        kibitz annotate -i a.pbn | grep '^.North "a'
        KIBITZ_JAVA_OPTS=-Dkibitz.stdout.terminal=true kibitz annotate -i a.pbn | grep '^.North "a'
        """;
    assertEquals("[North \"a\u001b\u009b£b\"]\n[North \"a?¿£b\"]\n", Shell.run(folder, script));
  }

  @Test
  void aClosedPipeEndsItQuietlyButAFullDiskDoesNot() throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Files.writeString(folder.resolve("long.pdn"), (Files.readString(CLUB) + "\n").repeat(3000));
    String script =
        """
        (kibitz list long.pdn --csv; echo $? >status) | head -c 5; cat status
        kibitz list long.pdn >/dev/full; echo $?
        """;
    assertEquals(
        "file,0\nkibitz: cannot write the output: No space left on device\n1\n",
        Shell.run(folder, script));
  }

  @Test
  void longWorkShowsABarWhichIsThenErased() {
    var screen = new ByteArrayOutputStream();
    var bar = new ProgressBar(new PrintStream(screen, true, StandardCharsets.UTF_8), true);
    Progress progress = bar.start("games/long.pdn");
    while (screen.size() == 0) {
      progress.reached(1, 4);
      LockSupport.parkNanos(10_000_000);
    }
    bar.erase();
    String shown = screen.toString(StandardCharsets.UTF_8);
    assertTrue(shown.contains("long.pdn ██████░") && shown.contains(" 25% "), shown);
    assertTrue(shown.matches("(?s).*left *\r +\r"), shown);
  }

  @ParameterizedTest
  @CsvSource({
    "bash, bash --norc, source ./script",
    "zsh, zsh -f, autoload compinit; compinit -u -D; source ./script",
    "fish, fish --no-config --private, source ./script"
  })
  void aShellCompletesCommandsOptionsValuesAndFiles(String shell, String start, String load)
      throws IOException {
    assumeTrue(Shell.has(shell), shell + " is not installed");
    Files.write(folder.resolve("script"), Run.kibitz("completion", shell).bytes());
    Files.createFile(folder.resolve("match.lin"));
    try (var terminal = new Tmux(folder, 120, 24, "HOME=$PWD HISTFILE=/dev/null " + start)) {
      terminal.press(load + "; printf 'load%s\\n' ed", "Enter").await("loaded");
      terminal.press("kibitz exp", "Tab").await("kibitz export");
      terminal.press("mat", "Tab").await("match.lin");
      terminal.press("--", "--con", "Tab").await("--contract");
      terminal.press("3NT --to ht", "Tab").await("export match.lin --contract 3NT --to html");
    }
  }
}
