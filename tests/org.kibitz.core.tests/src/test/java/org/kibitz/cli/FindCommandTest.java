package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.testing.Run;

class FindCommandTest {
  private static final String AFTER_BOTH = "W:W28,29,31,33,35-50:B1-16,18,20,21,23";

  @TempDir Path folder;

  @BeforeEach
  void games() throws IOException {
    Files.writeString(
        folder.resolve("club.pdn"),
        """
        [White "Ann"] [WhiteElo "1500"] 1. 32-28 17-21 2. 34-29 19-23 3. 28x19 2-0

        [White "Bob"] 1. 31-27 0-2

        [White "Bobbie"] [WhiteElo "2100"] 1. 34-29 17-21 2. 32-28 19-23 3. 28x19 1-1
        """);
  }

  private List<Integer> numbers(Object... arguments) {
    Run run =
        Run.kibitz(
            Stream.concat(Stream.of("find", "--json", "--in", folder), Stream.of(arguments))
                .toArray());
    assertEquals("", run.err());
    assertEquals(0, run.status());
    run.json()
        .forEach(hit ->
            assertEquals(folder.resolve("club.pdn").toString(), hit.get("file").getAsString()));
    return run.json().stream().map(hit -> hit.get("game").getAsInt()).toList();
  }

  @Test
  void findsByWordsAndPositionsAloneOrTogether() {
    assertEquals(List.of(2, 3), numbers("bob"));
    assertEquals(List.of(2), numbers("bob", "--limit", 1));
    assertEquals(List.of(), numbers("nobody"));
    assertEquals(List.of(1, 3), numbers("--position", AFTER_BOTH));
    assertEquals(List.of(3, 1), numbers("--position", AFTER_BOTH, "--best", 2));
    assertEquals(List.of(3), numbers("bob", "--position", AFTER_BOTH));
  }

  @Test
  void sumsUpTheNextMoves() {
    assertEquals(
        """
        2 of 3 games. White won 1, drawn 1, Black won 0; mean rating 1800
        Move   Games  Rating  White  Draw  Black
        28x19      2    1800    50%   50%     0%
        """,
        Run.kibitz("find", "--in", folder, "--position", AFTER_BOTH, "--summary").out());
  }

  @Test
  void aMissingPathFailsAndHidesNoOther() {
    Run run =
        Run.kibitz("find", "ann", "--count", "--in", folder.resolve("gone.pdn"), "--in", folder);
    assertEquals(1, run.status());
    assertEquals("1\n", run.out());
    assertTrue(run.err().contains("gone.pdn: no such file"), run.err());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --position | W:W99:B1     | no square 99
          --pattern  | W28:E28      | in two lists
          --pattern  | 28           | must begin with W, B or E
          --material | 3 kings      | White's pieces
          --hand     | N 17-15      | runs backwards
          --hand     | N 5432       | thirteen cards
          --hand     | NS balanced  | one seat
          --hand     | N strong     | none of points
          --hand     | contract 8NT | not a contract
          --hand     | 15-17        | cannot begin a clause
          --limit    | 1            | say what to find
          """)
  void aBadQuerySaysWhatIsWrong(String option, String text, String message) {
    Run run = Run.kibitz("find", "--in", folder, option, text);
    assertEquals(2, run.status());
    assertTrue(run.err().contains(message), run.err());
  }
}
