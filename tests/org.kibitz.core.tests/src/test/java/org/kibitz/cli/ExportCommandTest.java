package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Corpus;
import org.kibitz.testing.Run;

class ExportCommandTest {
  private static final Path CLUB = Corpus.own("front/club.pdn");
  private static final Path SLAM = Corpus.own("front/slam.pbn");

  @TempDir Path folder;

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }

  @Test
  void writesTheChosenGames() {
    Path target = folder.resolve("chosen.pdn");
    assertEquals(
        0, Run.kibitz("export", CLUB, "--player", "anna", "--to", "pdn", "-o", target).status());
    assertEquals(
        List.of("Anna"), all("\"white\":\"(.*?)\"", Run.kibitz("list", target, "--json").out()));
  }

  @Test
  void neverReplacesAnInputOrLeavesAnEmptyFile() throws IOException {
    Path file = Files.copy(CLUB, folder.resolve("club.pdn"));
    Path old = Files.writeString(folder.resolve("old.pbn"), "kept");
    assertEquals(
        1, Run.kibitz("export", file, "--player", "anna", "--to", "pdn", "-o", file).status());
    assertEquals(
        1, Run.kibitz("export", SLAM, "--player", "nobody", "--to", "pbn", "-o", old).status());
    assertEquals(1, Run.kibitz("export", file, "--to", "pbn", "-o", old).status());
    assertEquals(Files.readString(CLUB), Files.readString(file));
    assertEquals("kept", Files.readString(old));
    assertEquals(2, folder.toFile().list().length);
  }

  private static List<String> whites(Path file) {
    return all("\"white\":\"(.*?)\"", Run.kibitz("list", file, "--json").out());
  }

  @Test
  void theFilesEndingNamesTheFormat() throws IOException {
    Path packed = folder.resolve("two.PDN.gz");
    assertEquals(0, Run.kibitz("export", CLUB, "--game", "1, 3-3", "-o", packed).status());
    assertEquals(List.of(whites(CLUB).get(0), whites(CLUB).get(2)), whites(packed));
    new GZIPInputStream(Files.newInputStream(packed)).close();
    assertEquals(
        2, Run.kibitz("export", SLAM, "--to", "lin", "-o", folder.resolve("a.pbn")).status());
    assertEquals(2, Run.kibitz("export", SLAM, "-o", folder.resolve("pbn")).status());
    assertEquals(2, Run.kibitz("export", CLUB, "--game", "3-1", "--to", "pdn").status());
    assertTrue(
        Run.kibitz("export", CLUB, "--game", "2-9", "--to", "pdn").err().contains("last is 3"));
  }

  @Test
  void theResultsOfAMatchBecomeHandRecordsUnderOneHeading() throws IOException {
    Path match = Path.of("../../bundles/org.kibitz.app/samples/match.lin");
    Path page = folder.resolve("hands.htm");
    assertEquals(0, Run.kibitz("export", match, "--hands", "--game", "1-4", "-o", page).status());
    String html = Files.readString(page);
    assertEquals(List.of("Board 1", "Board 2"), all("<h2>(.*?)<", html));
    assertEquals(List.of("Sample match"), all("<h1>(.*?)<", html));
    assertEquals(List.of(), all("class=\"(caption|score)", html));
    String deals = Run.kibitz("export", match, "--hands", "--to", "pbn").out();
    assertEquals(
        all("Deal \"(.*)\"", Run.kibitz("export", match, "--to", "pbn").out()).stream()
            .distinct()
            .toList(),
        all("Deal \"(.*)\"", deals));
    assertEquals(List.of(), all("(Auction|Play|Home 1)", deals));
  }

  @Test
  void analyzeTakesTheFiltersOfList() {
    Path match = Path.of("../../bundles/org.kibitz.app/samples/match.lin");
    String report = Run.kibitz("analyze", match, "--result", "down").out();
    assertEquals(List.of("6: 4♠× W −2"), all("Game (.*) by .*, board 3", report));
    assertEquals(1, all("(Game) ", report).size());
  }

  @Test
  void findWritesItsHits() throws IOException {
    Path file = Files.copy(CLUB, folder.resolve("club.pdn"));
    Path target = folder.resolve("hits.pdn");
    assertEquals(0, Run.kibitz("find", "anna", "--in", file, "-o", target).status());
    assertEquals(List.of("Anna"), whites(target));
    assertEquals(1, Run.kibitz("find", "anna", "--in", file, "-o", file).status());
    assertEquals(Files.readString(CLUB), Files.readString(file));
  }

  @Test
  void aHandRecordHasPointsGridAndPar() {
    String page = Run.kibitz("export", SLAM, "--to-year", 2000, "--to", "html").out();
    String labels = String.join(" ", all(">([^<>]*)</text>", page));
    assertTrue(labels.contains("HCP N 10 ♠ AKQJT98765432 ♥ –"), labels);
    assertTrue(labels.contains("N S E W NT 0 0 0 0 ♠ 13 13 0 0 ♥ 0 0 13 13"), labels);
    assertTrue(labels.contains("Par NS +2210 7♠ NS ="), labels);
  }

  @Test
  void aPageKeepsTheOrderAndShowsASetUpPosition() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.pdn"), (Files.readString(CLUB) + "\n").repeat(50));
    List<String> once =
        List.of("After 2… 14x23", "White to move", "After 1. 31-27", "After 1. 33-29");
    assertEquals(
        Collections.nCopies(50, once).stream().flatMap(List::stream).toList(),
        all("<figcaption>(.*?)<", Run.kibitz("export", file, "--to", "html").out()));
  }

  @Test
  void aPageStandsAloneAndKeepsTextAsText() throws IOException {
    String odd = "</title><script>x&y</script><img src=x>";
    for (Path games : List.of(CLUB, SLAM)) {
      String text = Files.readString(games).replaceAll("Willem|Winter|main|Nora|Club", odd);
      Files.writeString(folder.resolve(games.getFileName()), text);
    }
    String page = Run.kibitz("export", folder, "--to", "html").out();
    assertEquals(5, all("(<article)", page).size());
    assertTrue(page.contains("&lt;script&gt;x&amp;y"));
    assertEquals(List.of(), all("(<script|<img|<link|href=|url\\(|@import)", page));
    assertTrue(page.endsWith("</html>\n"));
  }
}
