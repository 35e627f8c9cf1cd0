package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.ui.tests.User.act;
import static org.kibitz.ui.tests.User.ask;
import static org.kibitz.ui.tests.User.await;
import static org.kibitz.ui.tests.User.awaitText;
import static org.kibitz.ui.tests.User.cursor;
import static org.kibitz.ui.tests.User.desk;
import static org.kibitz.ui.tests.User.open;
import static org.kibitz.ui.tests.User.openOnBoard;
import static org.kibitz.ui.tests.User.press;
import static org.kibitz.ui.tests.User.run;
import static org.kibitz.ui.tests.User.saveAs;
import static org.kibitz.ui.tests.User.settle;
import static org.kibitz.ui.tests.User.write;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.kibitz.ui.Opening;

/** Files that are no games, or hold odd text: each gets a message, and the window goes on. */
class BadFilesTest {
  private static final String HEAD = "[White \"A\"]\n[GameType \"20\"]\n";

  private static void expect(Path file, String message) {
    act(() -> new Opening(desk()).paths(List.of(file)));
    awaitText(message);
    await(Optional.of(file), () -> desk().file());
    settle();
    press("CTRL+W");
    await(false, () -> desk().file().equals(Optional.of(file)));
  }

  @Test
  void anEmptyFileSaysSo() {
    expect(write("empty.pdn", ""), "empty.pdn: the file is empty");
  }

  @Test
  void randomBytesAreNotText() throws IOException {
    byte[] noise = new byte[50_000];
    new Random(1).nextBytes(noise);
    expect(Files.write(write("noise.pbn", ""), noise), "noise.pbn: not a text file");
  }

  @Test
  void aGzipThatExpandsHugelyIsRefused() throws IOException {
    Path file = write("huge.pdn.gz", "");
    try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
      byte[] blank = " ".repeat(1 << 20).getBytes(StandardCharsets.US_ASCII);
      for (int megabyte = 0; megabyte < 100; megabyte++) {
        out.write(blank);
      }
    }
    expect(file, "huge.pdn.gz: unpacks to over");
  }

  @Test
  void anEndlessLineIsRefused() {
    expect(write("endless.pbn", "x".repeat(30_000_000)), "Line 1: the deal is longer than 16 MB");
  }

  @Test
  void anUnclosedCommentIsNamed() {
    expect(write("unclosed.pdn", HEAD + "1. 32-28 {" + "and so on ".repeat(200_000)), "Line 3: ");
  }

  @Test
  void aGameOfManyMovesAndLongCommentsCanBeSteppedThrough() {
    String shuttle = "47-41 4-10 41-47 10-4 ".repeat(10_000);
    String comment = "{" + "x".repeat(500_000) + "} ";
    openOnBoard(write("long.pdn", HEAD + "[FEN \"W:WK47,46:BK4,5\"]\n" + comment + shuttle + "*"));
    press("END", "ARROW_LEFT");
    await(39_999, () -> cursor().step().ply());
  }

  @Test
  void textFromAFileStaysText() throws IOException {
    String event = "<a href='x'>R&D</a> \u001b[31m\u202e" + "long ".repeat(700);
    Path file =
        write(
            "Tom & <b>Jerry.pdn",
            "[Event \"" + event + "\"]\n[White \"A&B\"]\n[Black \"<i>\"]\n1. 32-28 *");
    open(file);
    awaitText("1|A&B||<i>");
    awaitText("<a href='x'>R&D</a> \uFFFD[31m\uFFFDlong");
    assertTrue(ask(User::tabs).contains("Tom && <b>Jerry.pdn"));
    assertEquals("Kibitz – Tom & <b>Jerry.pdn", ask(() -> desk().shell().getText().strip()));
    assertTrue(ask(User::text).lines().allMatch(line -> line.length() < 1000));
    run("export");
    String page = saveAs("Export 1 game", file.resolveSibling("page.html"));
    assertTrue(page.contains("&lt;a href='x'&gt;R&amp;D"));
    assertFalse(page.contains("<i> ") || page.contains("\u001b"));
    Files.delete(file);
    awaitText("Tom && <b>Jerry.pdn: no such file or folder");
  }
}
