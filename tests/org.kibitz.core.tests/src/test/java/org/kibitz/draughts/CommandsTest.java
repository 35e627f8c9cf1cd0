package org.kibitz.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Corpus;
import org.kibitz.testing.Run;

class CommandsTest {
  @Test
  void perftPrintsTheCountAlone() {
    assertEquals("4265", Run.kibitz("perft", "--type", 20, "--depth", 4).out().strip());
    assertEquals(
        "3880", Run.kibitz("perft", "--type", 40, "--depth", 4, "--every-route").out().strip());
    String fen = "W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3";
    assertEquals(
        "164177", Run.kibitz("perft", "--type", 22, "--depth", 10, "--fen", fen).out().strip());
  }

  @Test
  void perftRefusesWhatItCannotCount() {
    assertEquals(2, Run.kibitz("perft", "--type", 77, "--depth", 1).status());
    assertEquals(2, Run.kibitz("perft", "--depth", 1, "--fen", "W:W99").status());
    assertEquals(2, Run.kibitz("perft", "--depth", 1000).status());
  }

  @Test
  void gzippedFileIsShown(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.pdn.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      Files.copy(Corpus.own("draughts/cases/17-setup-in-game.pdn"), out);
    }
    JsonObject shown = Run.kibitz("show", file, "--at", "end", "--json").json().getFirst();
    assertEquals("W:W19,31,45:B7", shown.get("fen").getAsString());
    assertEquals("International draughts", shown.get("variant").getAsString());
  }
}
