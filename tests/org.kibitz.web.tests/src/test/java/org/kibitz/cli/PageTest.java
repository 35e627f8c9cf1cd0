package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.bridge.annotate.AnnotateOptions;
import org.kibitz.bridge.annotate.Annotator;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.study.Findings;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.io.Progress;

/** The page as {@code kibitz web} serves it, checked against the same code on the JVM. */
class PageTest {
  private static final String NAME = "<img src=x><b>Zoë</b>";

  /** South goes down in 4♠ by not finessing. */
  private static final String LIN =
      "pn|"
          + NAME
          + ",Wes,Nora,Ed|md|1SAQT982HK54D83CA2,S65HA86DKT4CKJT95,SKJ4HQ73DAQ52C764,|sv|b|ah|Board 7|"
          + "mb|1S|mb|p|mb|2D!|an|<i>forcing</i>|mb|p|mb|2S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
          + "pc|CJ|pc|C4|pc|C8|pc|CA|pc|S2|pc|S5|pc|SK|pc|S3|pc|S4|pc|S7|pc|SA|pc|S6|"
          + "pc|H4|pc|H6|pc|H7|pc|H9|pc|C3|pc|C2|pc|C9|pc|C6|pc|D4|pc|DA|pc|D6|pc|D3|mc|9|";

  private static final Board BOARD = Paste.read(LIN).getFirst();
  private static final Solver SOLVER = new Solver();
  private static final String CALL_API =
      "async (name, ...rest) => (await import('./kibitz.js'))[name](...rest)";

  private static SiteServer server;
  private static Chromium browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    server = new SiteServer(0);
    Path target = Files.createDirectories(Path.of("target").toAbsolutePath());
    browser = new Chromium(Files.createTempDirectory(target, "profile"));
  }

  @AfterAll
  static void stop() {
    server.close();
    browser.close();
  }

  @BeforeEach
  void visit() throws Exception {
    browser.visit(server.address().toString());
  }

  @AfterEach
  void noScriptFailed() {
    assertEquals(List.of(), browser.uncaught());
  }

  private static void paste(String text) throws Exception {
    browser.call(
        """
        text => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
        }\
        """,
        text);
  }

  private static void drop(byte[] file) throws Exception {
    browser.call(
        """
        bytes => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Int8Array(bytes)], 'club.pbn'));
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        }\
        """,
        (Object) file);
  }

  private static String shownTable() throws Exception {
    return browser.texts("#solution button:enabled").stream()
        .map(tricks -> Integer.toHexString(Integer.parseInt(tricks)))
        .collect(Collectors.joining());
  }

  @Test
  void aPastedRecordShowsTheTableParAndTraceOfTheJvm() throws Exception {
    paste(LIN);
    TrickTable table = SOLVER.table(BOARD.deal());
    assertEquals(table.digits(), shownTable());
    assertEquals("Par " + Study.par(BOARD, table).text(), browser.text("#par"));
    PlayTrace trace = Study.trace(BOARD, SOLVER);
    assertEquals(
        trace.mistakes().stream().map(Findings::mistake).toList(), browser.texts(".mistakes li"));
    assertEquals(
        IntStream.rangeClosed(1, 6).mapToObj(trick -> "" + trace.tricksAfter(4 * trick)).toList(),
        browser.texts("#tricks td:last-child"));
    assertEquals(List.of("♦A−1"), browser.texts("#tricks .costly"));
  }

  @Test
  void markupInARecordIsShownAsText() throws Exception {
    paste(LIN);
    assertEquals(NAME, browser.text(".hand.bottom .name"));
    assertTrue(browser.texts("#errors tbody th").contains(NAME));
    assertEquals("<i>forcing</i>", browser.text(".notes li"));
    assertEquals(
        0, browser.call("() => document.querySelectorAll('main img, main i').length").getAsInt());
  }

  @Test
  void aMistakeCanBeCorrectedPlayedOutAndUndone() throws Exception {
    paste(LIN);
    browser.click(".mistakes button");
    assertEquals(List.of("9", "10", "9", "9"), browser.texts(".card .value"));
    browser.click("[data-key='play DQ']");
    assertEquals(List.of("♦Q"), browser.texts("#tricks .tried"));
    browser.press("b");
    browser.text("#tricks tr:nth-child(13)");
    browser.press("End");
    assertTrue(browser.text("#status").contains("North–South 10"));
    browser.press("r");
    assertEquals(List.of("♦A−1"), browser.texts("#tricks .costly[aria-current]"));
  }

  @Test
  void commentaryOnThePlayIsShownAndAKeyFindsTheMistake() throws Exception {
    paste(LIN.replace("pc|DA|", "pc|DA|nt|No finesse?|"));
    assertEquals(List.of("Trick 6 · No finesse?"), browser.texts("#commentary p"));
    assertTrue(browser.text("#errors p:not(.waiting)").endsWith("dummy's ♦A lost the contract."));
    browser.press("m");
    assertEquals(List.of("♦A−1"), browser.texts("#tricks .costly[aria-current]"));
  }

  @Test
  void aSharedLinkKeepsTheDealAfterTheHashAndOpensIt() throws Exception {
    paste(LIN);
    browser.text("#par");
    browser.click("#share");
    String link = browser.call("() => location.href").getAsString();
    assertTrue(link.startsWith(server.address() + "#hand="), link);
    browser.visit(link);
    assertEquals(NAME, browser.text(".hand.bottom .name"));
    assertEquals(List.of("♦A−1"), browser.texts("#tricks .costly"));
  }

  @Test
  void aDroppedFileIsReadInItsEncodingAndDownloadedAsTheAnnotatorWritesIt() throws Exception {
    String game =
        "[North \"Jürgen Müller\"]\r\n[Vulnerable \"NS\"]\r\n[Deal \"" + BOARD.deal() + "\"]\r\n";
    byte[] file = ("% mine\r\n" + game + "\r\n" + game).getBytes("windows-1252");
    drop(file);
    assertEquals("Jürgen Müller", browser.text(".hand.top .name"));
    browser.send(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", "" + folder));
    browser.click("#download");
    var expected = new ByteArrayOutputStream();
    new Annotator(AnnotateOptions.DEFAULT, 1, note -> {})
        .copy(folder, new ByteArrayInputStream(file), 0, expected, Progress.NONE);
    Path saved = folder.resolve("club-annotated.pbn");
    Chromium.await("the download", () -> Files.exists(saved) && Files.size(saved) > 0);
    assertArrayEquals(expected.toByteArray(), Files.readAllBytes(saved));
  }

  @Test
  void movingOnEndsAWorkerThatIsStillSolving() throws Exception {
    browser.call(
        """
        () => {
          const { terminate } = Worker.prototype;
          Worker.prototype.terminate = function () {
            document.body.id = 'terminated';
            terminate.call(this);
          };
        }\
        """);
    var random = new Random(5);
    paste(
        Stream.generate(() -> Deal.shuffled(random) + "\n")
            .limit(2000)
            .collect(Collectors.joining()));
    shownTable();
    browser.click("#download");
    browser.press("o");
    browser.text("#terminated");
    assertEquals("Download", browser.text("#download").strip());
  }

  @Test
  void aHandRecordCanBePlayedInAnyContract() throws Exception {
    String deals = "N:A... K... Q... J...\n" + BOARD.deal();
    browser.visit(server.address() + "#hand=" + URLEncoder.encode(deals, StandardCharsets.UTF_8));
    assertEquals("11111111110000000000", shownTable());
    browser.press("n");
    browser.text("#next:disabled");
    assertEquals(SOLVER.table(BOARD.deal()).digits(), shownTable());
    browser.click("[data-key='cell S S']");
    assertEquals(13, browser.texts(".card .value").size());
    assertEquals("Contract 4♠ by S", browser.text("#headline"));
  }

  @Test
  void badInputIsExplained() throws Exception {
    paste("https://example.org/short");
    assertTrue(browser.text("#notice.error").startsWith("This link does not hold its deal"));
    paste(LIN.replace("S65H", "SA5H"));
    assertTrue(browser.text("#problems p").contains("SA is dealt twice"));
  }

  @Test
  void theApiAgreesWithTheJvm() throws Exception {
    var random = new Random(7);
    for (int i = 0; i < 5; i++) {
      Deal deal = Deal.shuffled(random);
      TrickTable table = SOLVER.table(deal);
      JsonObject solved = browser.call(CALL_API, "solve", deal.toString()).getAsJsonObject();
      assertEquals(table.digits(), solved.get("table").getAsString());
      var conditions = Map.of("vulnerable", "EW", "dealer", "W");
      JsonObject par = browser.call(CALL_API, "par", table.digits(), conditions).getAsJsonObject();
      assertEquals(
          Par.of(table, Vulnerability.EAST_WEST, Seat.WEST).score(), par.get("score").getAsInt());
    }
    JsonObject analysed = browser.call(CALL_API, "analyse", LIN).getAsJsonObject();
    assertEquals(
        Study.trace(BOARD, SOLVER).tricks(),
        analysed.getAsJsonArray("trace").asList().stream().map(JsonElement::getAsInt).toList());
    String refusal = "(...all) => (" + CALL_API + ")(...all).catch(failure => failure.message)";
    assertEquals(
        "West does not hold ♠A",
        browser.call(refusal, "analyse", LIN, Map.of("cards", List.of("SA"))).getAsString());
  }
}
