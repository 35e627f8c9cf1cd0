package org.kibitz.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.notation.io.Progress;
import org.kibitz.testing.Corpus;

/** Several threads report what one does, in the same order. */
class ParallelCheckTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"draughts, pdn", "bridge, pbn", "bridge, lin"})
  void stretchesAddUpToTheWholeFile(String kind, String ending) throws IOException {
    var once = new StringBuilder();
    try (Stream<Path> cases = Files.walk(Corpus.own(kind))) {
      for (Path one : cases.filter(path -> path.toString().endsWith(ending)).sorted().toList()) {
        if (!one.toString().contains("utf16")) {
          once.append(Files.readString(one, StandardCharsets.ISO_8859_1)).append("\n\n");
        }
      }
    }
    Path path =
        Files.writeString(
            folder.resolve("all." + ending), once.repeat(once, 9_000_000 / once.length()));
    try (GameFile file = GameKinds.onClassPath().open(path, ReadOptions.DEFAULT, Progress.NONE)) {
      var alone = new ArrayList<Problem>();
      var together = new ArrayList<Problem>();
      Tally expected = file.check(1, alone::add, Progress.NONE);
      assertTrue(expected.games() > 10_000);
      assertEquals(expected, new ParallelCheck(file, 3, 1, together::add, Progress.NONE).run());
      assertEquals(alone, together);
    }
  }
}
