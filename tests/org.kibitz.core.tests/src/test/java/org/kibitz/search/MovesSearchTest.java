package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An opening is found by its moves, as a player would type them. */
class MovesSearchTest {
  private static final String GAMES =
      """
      [GameType "20"] 1. 32-28 17-21 2. 37-32 11-17 2-0
      [GameType "20"] 1. 31-27 19-23 2. 33-28 1-1
      [GameType "20"] 1. 33-28 19-23 2. 28x19 0-2
      [GameType "20"] 1. 32-28 11-17 2-0
      [GameType "25"] 1. c3-d4 f6-g5 2. g3-f4 b6-a5 1-0
      [GameType "25"] 1. g3-f4 f6-g5 2. c3-d4 0-1
      [GameType "20"] *
      [GameType "20"] [FEN "W:W31,32:B19"] 32-28 19-24 *
      """;

  @TempDir static Path folder;
  private static Library library;

  @BeforeAll
  static void index() throws IOException {
    library = new Library(folder);
    library.write("games.pdn", GAMES);
    library.update();
  }

  @AfterAll
  static void close() throws IOException {
    library.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          32-28                     | {1=1, 4=1}
          1.32–28 17-21!            | {1=2}
          33-28 19-23 28x19         | {3=3}
          c3-d4 f6-g5 g3-f4         | {5=3, 6=3}
          1. gf4 fg5 2. cd4 ba5     | {5=4}
          35-30                     | {}
          """)
  void gamesAreFoundInAnyOrderOfMoves(String moves, String plies) throws IOException {
    assertEquals(plies, Library.plies(library.find("pdn", Map.of("moves", moves))).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1. 31-27", "B:W27,32-50:B1-20", "[FEN \"B:W27,32-50:B1-20\"]"})
  void aPositionMayBeGivenAsItWasCopied(String text) throws IOException {
    assertEquals(Map.of(2, 1), Library.plies(library.find("pdn", Map.of("position", text))));
  }

  @Test
  void movesMayStartFromAPosition() throws IOException {
    Found found = library.find("pdn", Map.of("position", "W:W31,32:B19", "moves", "32-28"));
    assertEquals(Map.of(8, 1), Library.plies(found));
  }

  @Test
  void hitsAreWrittenInTheOrderAskedFor() throws IOException {
    Hits hits = library.find("pdn", Map.of("moves", "32-28")).lists().getFirst();
    var out = new StringWriter();
    hits.write(new int[] {1, 0, 1}, hits.kind().writer("pdn", out));
    assertEquals(
        List.of("1. 32-28 11-17 *", "1. 32-28 17-21 2. 37-32 11-17 *", "1. 32-28 11-17 *"),
        out.toString().lines().filter(line -> line.startsWith("1.")).toList());
  }

  @Test
  void noMovesMeanTheStart() throws IOException {
    Found found = library.find("pdn", Map.of("moves", "", "variant", "International"));
    assertEquals(5, found.count());
    assertEquals(
        List.of(List.of("32-28", "2", ""), List.of("31-27", "1", ""), List.of("33-28", "1", "")),
        found.summary().rows().stream().map(row -> row.cells()).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          32-28 19-23 37-32 | 2. 37-32 could not be played: a capture was compulsory: 28x19
          Keller            | write moves only, as in '32-28 19-23' or 'c3-d4 f6-g5'
          """)
  void whatCannotBePlayedIsNamed(String moves, String message) {
    Map<String, String> typed = Map.of("moves", moves);
    assertEquals(
        message,
        assertThrows(IllegalArgumentException.class, () -> library.find("pdn", typed))
            .getMessage());
  }
}
