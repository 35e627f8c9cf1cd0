package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.testing.Run;

/** A list that holds nothing but its separators is refused. */
class SeparatorsTest {
  @ParameterizedTest
  @CsvSource({
    "analyze, --game, ',', --, is not numbers",
    "list, --board, ' , ', --, is not numbers",
    "find, --hand, auction -, --in, is not a call"
  })
  void emptyList(
      String command,
      String option,
      String text,
      String beforeFile,
      String says,
      @TempDir Path folder)
      throws IOException {
    String file = Files.writeString(folder.resolve("a.pbn"), "[Board \"1\"]\n").toString();
    Run run = Run.kibitz(command, option, text, beforeFile, file);
    assertEquals(2, run.status(), run.err());
    assertTrue(run.err().contains(says), run.err());
  }
}
