package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.testing.Run.kibitz;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.testing.Run;

class AnalysisCommandsTest {
  private static final String DEAL =
      "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3";
  private static final String BOARD = "[Vulnerable \"None\"]\n[Deal \"" + DEAL + "\"]\n";

  /** By DDS, West makes eight tricks, and nine after a heart lead. */
  private static final String PLAYED =
      "[North \"Ann\"]\n" + BOARD + "[Declarer \"W\"]\n[Contract \"2S\"]\n[Play \"N\"]\nH2\n\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void anEmptyFileGetsOneLine(@TempDir Path empty) throws IOException {
    Path file = Files.createFile(empty.resolve("empty.pbn"));
    Run run = Run.kibitz("annotate", "-i", file);
    assertEquals(List.of(file + ": it holds no board"), run.err().lines().toList());
    assertEquals(0, run.status());
  }

  @Test
  void solvePrintsTheTableAndPar() {
    JsonObject solved = kibitz("solve", DEAL, "--vul", "all", "--json").json().getFirst();
    assertEquals("65657656576867568675", solved.get("table").getAsString());
    assertEquals(-110, solved.get("parScore").getAsInt());
    assertEquals("[\"EW 1S+1\"]", solved.get("parContracts").toString());
    assertTrue(kibitz("solve", DEAL).out().endsWith("Par NS −110: 2♠ EW =\n"));
  }

  @Test
  void solveNamesWhatIsWrongWithADeal() {
    Run run = kibitz("solve", DEAL.replace("QJ6", "QJ5"));
    assertEquals(2, run.status());
    assertTrue(run.err().contains("S5 is dealt twice"), run.err());
  }

  @Test
  void analyzeGivesTheTraceAndEveryLead() throws IOException {
    Path file = write("two.pbn", BOARD + "\n" + PLAYED);
    Run run = kibitz("analyze", file, "--json");
    JsonObject deal = run.json().getFirst();
    assertEquals(2, deal.get("game").getAsInt());
    assertEquals("[8,9]", deal.get("trace").toString());
    assertEquals(13, deal.getAsJsonObject("leads").size());
    assertEquals(8, deal.getAsJsonObject("leads").get("CT").getAsInt());
    assertTrue(run.err().startsWith("1 deal left out"), run.err());
    assertEquals(1, kibitz("analyze", file, "--game", 1).status());
    assertTrue(
        kibitz("analyze", file, "--game", 2)
            .out()
            .contains("North's ♥2 cost 1 trick (wrong suit); better: ♠QJ6 ♦J85 ♣T98"));
  }

  @Test
  void analyzeTotalsEachPlayerOverACollection() throws IOException {
    write("a.pbn", PLAYED + PLAYED.replace("H2", "CT"));
    write("b.pbn", PLAYED.replace("Ann", "ANN"));
    List<JsonObject> players = kibitz("analyze", folder, "--totals", "--json").json();
    assertEquals(1, players.size());
    assertEquals("{\"boards\":3,\"lost\":2}", players.getFirst().get("lead").toString());
  }

  @Test
  void annotateGivesTheSameTextByEveryRoute() throws IOException {
    Path file = write("in.txt", BOARD);
    String expected = kibitz("annotate", "-i", file, "-j", 1).out();
    assertTrue(expected.contains("[ParContract \"EW 2S=\"]"));
    byte[] input = Files.readAllBytes(file);
    assertEquals(expected, Run.withInput(input, "annotate", "-i", "-", "-j8").out());
    kibitz("annotate", "--input", file, "--output", folder.resolve("out.pbn"));
    assertEquals(expected, Files.readString(folder.resolve("out.pbn")));
    assertEquals(0, kibitz("annotate", "-i", file, "-o", file).status());
    assertEquals(expected, Files.readString(file));
  }

  @Test
  void annotateFailsWithoutOneClearInputButDoesWhatItCanInPlace() throws IOException {
    assertEquals(1, kibitz("annotate", "-i", folder).status());
    Path file = write("a.pbn", BOARD);
    write("b.pbn", BOARD);
    assertEquals(1, kibitz("annotate", "-i", folder).status());
    assertEquals(BOARD, Files.readString(file));
    assertEquals(1, kibitz("annotate", "-w", "-i", folder.resolve("gone.pbn"), file).status());
    assertTrue(Files.readString(file).contains("DoubleDummyTricks"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "annotate",
        "annotate a.pbn --bench",
        "annotate -i a -w -o b",
        "annotate -i a --play-explicit",
        "annotate -i a --json",
        "annotate -i a -j many",
        "annotate -i - -w",
        "annotate --bench slow",
        "solve",
        "solve nonsense",
        "solve N:A... K... Q... J... --dealer X"
      })
  void badArgumentsExitWithTwo(String line) {
    assertEquals(2, kibitz((Object[]) line.split(" ")).status());
  }
}
