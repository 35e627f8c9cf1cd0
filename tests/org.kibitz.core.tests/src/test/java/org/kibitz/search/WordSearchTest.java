package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.notation.Game;
import org.kibitz.notation.Word;
import org.kibitz.notation.table.Folding;

class WordSearchTest {
  private static final String GAMES =
      """
      [Event "Café Zürich (AND friends)"] [Site "Łódź"] [Date "20 juli 2003"]
      [White "O'Brien, Seán"] [Black "Müller"] [Result "2-0"]
      1. 32-28 {[%clk 0:03:00] a quiet start} 19-23 (1... 18-23 {the Keller idea}) 2-0

      [Event "Кубок"] [Date "2003.07.21"] [White "Muller"] [Black "周伟"] [Result "0-2"]
      1. 32-28 0-2
      """;
  private static final String DEALS =
      """
      [Event "Pairs"] [Site "Oslo"] [North "Muller"] [Declarer "N"] [Contract "4SX"] [Result "9"]
      {A psychic bid}

      [Event "Pairs"] [Declarer "S"] [Contract "4H"] [Result "11"]

      [Event "Teams"] [Auction "N"]
      1C =1= Pass Pass Pass
      [Note "1:Precision"]

      [Event "Teams"] [Board "4"] ; swung at the end
      """;

  @TempDir static Path folder;
  private static Library library;

  @BeforeAll
  static void index() throws IOException {
    library = new Library(folder.resolve("examples"));
    library.write("d.pdn", GAMES);
    library.write("b.pbn", DEALS);
    library.update();
  }

  @AfterAll
  static void close() throws IOException {
    library.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          MÜLLER            | b.pbn#1 d.pdn#1 d.pdn#2
          zurich sean caf   | d.pdn#1
          caf zurich        |
          lodz              | d.pdn#1
          o'brien           | d.pdn#1
          кубок             | d.pdn#2
          伟                | d.pdn#2
          2-0 muller        | d.pdn#1
          0:2 muller        | d.pdn#2
          2003 muller       | d.pdn#1 d.pdn#2
          2003.07 muller    | d.pdn#1 d.pdn#2
          2003-07-20        | d.pdn#1
          keller quiet      | d.pdn#1
          clk               |
          psychic oslo      | b.pbn#1
          precision         | b.pbn#3
          swung             | b.pbn#4
          4s pairs          | b.pbn#1
          4sx -1            | b.pbn#1
          4♥                | b.pbn#2
          pairs +1          | b.pbn#2
          AND friends       | d.pdn#1
          muller OR pairs   |
          -muller +"sean"~  | d.pdn#1
          m*r               |
          *:*               |
          """)
  void findsWhatIsTypedAsText(String typed, String hits) throws IOException {
    assertEquals(hits == null ? "" : hits, String.join(" ", library.words(typed)));
  }

  @Test
  void findsExactlyWhatReadingEveryGameFinds() throws IOException {
    var random = new Random(2);
    Supplier<String> word =
        () ->
            random
                .ints(1 + random.nextInt(4), 0, 5)
                .mapToObj(i -> "aéEkß".substring(i, i + 1))
                .collect(Collectors.joining());
    var text = new StringBuilder();
    for (int game = 0; game < 2 * Block.MAX_GAMES + 100; game++) {
      Object[] words = Stream.generate(word).limit(6).toArray();
      text.append(
          "[White \"%s, %s\"]\n[Black \"%s\"]\n[Event \"%s\"]\n[Site \"%s\"]\n1. 32-28 {%s} *\n\n"
              .formatted(words));
    }
    try (var many = new Library(folder.resolve("random"))) {
      List<List<String>> games = new ArrayList<>();
      for (Game game : Library.replay(many.write("r.pdn", text.toString()))) {
        var comments =
            game.score().stream().filter(w -> w.role() == Word.Role.COMMENT).map(Word::text);
        String all =
            Stream.concat(game.tags().values().stream(), comments).collect(Collectors.joining(" "));
        games.add(List.of(Folding.fold(all).split("\\W+")));
      }
      many.update();
      for (int round = 0; round < 100; round++) {
        List<String> typed = Stream.generate(word).limit(1 + random.nextInt(3)).toList();
        List<String> wanted = typed.stream().map(Folding::fold).toList();
        List<String> expected =
            IntStream.range(0, games.size())
                .filter(i -> games.get(i).containsAll(wanted.subList(0, wanted.size() - 1)))
                .filter(i -> games.get(i).stream().anyMatch(w -> w.startsWith(wanted.getLast())))
                .mapToObj(i -> "r.pdn#" + (i + 1))
                .toList();
        assertEquals(expected, many.words(String.join(" ", typed)), typed.toString());
      }
    }
  }

  @Test
  void aCommentIsIndexedUpToItsLimit(@TempDir Path other) throws IOException {
    try (var books = new Library(other)) {
      books.write(
          "long.pdn", "32-28 {" + "a ".repeat(249_000) + "early " + "a ".repeat(1000) + "late}");
      assertEquals(List.of("long.pdn#1"), books.update().words("early"));
      assertEquals(List.of(), books.words("late"));
    }
  }
}
