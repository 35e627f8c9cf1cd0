package org.kibitz.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.diagram.BridgeStep;
import org.kibitz.bridge.diagram.Scene;
import org.kibitz.bridge.diagram.TablePicture;
import org.kibitz.bridge.paste.Paste;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Filter;
import org.kibitz.notation.table.RowFilter;
import org.kibitz.testing.Corpus;

class BridgeKindTest {
  @TempDir Path folder;

  private static String sample(String name) throws IOException {
    return Files.readString(Corpus.own("bridge/cases/" + name));
  }

  private static BridgeGame game(String name) throws IOException {
    return BridgeFiles.games(Corpus.own("bridge/cases/" + name)).getFirst();
  }

  private List<Integer> filtered(String text, String id, String typed) throws IOException {
    try (GameFile file = BridgeFiles.open(Files.writeString(folder.resolve("a.pbn"), text))) {
      Filter filter =
          BridgeFiles.KIND.filters().stream()
              .filter(each -> each.id().equals(id))
              .findFirst()
              .orElseThrow();
      file.scan(filter.columns(), Progress.NONE);
      var passes = new RowFilter(file.table(), Map.of(filter, typed));
      return IntStream.range(0, file.table().size()).filter(passes).boxed().toList();
    }
  }

  @Test
  void aRowHasThePairsTheResultAndTheTricksPlayed() throws IOException {
    try (GameFile file = BridgeFiles.open(Corpus.own("bridge/cases/r10-two-rooms.lin"))) {
      file.scan(BridgeFiles.KIND.columns(), Progress.NONE);
      assertEquals(
          List.of(
              "nholt & sfenn", "epike & wdarrow", "2♠ S +3", "", "Lantern Cup", "2♠ S", "1", "1"),
          IntStream.range(0, 8).mapToObj(column -> file.table().text(1, column)).toList());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "contract,3NT,[0]",
    "contract,3n,[0]",
    "contract,NT,[0]",
    "contract,4♥,[1]",
    "contract,4hx,[1]",
    "contract,4,'[1, 2]'",
    "contract,S,[0]",
    "contract,♠,[2]",
    "contract,north,[2]",
    "contract,4S N,[2]",
    "contract,X,[1]",
    "contract,pass,[3]",
    "result,made,'[0, 2]'",
    "result,down,[1]",
    "result,-2,[1]",
    "result,+1,[0]",
    "result,=,[2]",
    "contract,3 nt,[0]",
    "contract,4 h x,[1]",
    "contract,4 by N,[2]",
    "board,2,[1]",
    "board,'1 - 2, 12','[0, 1, 3]'",
    "board,3-,'[2, 3]'"
  })
  void filtersTakeWhatAPlayerTypes(String id, String typed, String rows) throws IOException {
    String text =
        """
        [Board "1"][Contract "3NT"][Declarer "S"][Result "10"]

        [Board "2"][Contract "4HX"][Declarer "E"][Result "8"]

        [Board "3"][Contract "4S"][Declarer "N"][Result "10"]

        [Board "12"][Contract "Pass"]
        """;
    assertEquals(rows, filtered(text, id, typed).toString());
  }

  @Test
  void filtersLookIntoTravellers() throws IOException {
    String text = sample("r17-deals-only.pbn") + "\n\n" + sample("s09-tables.pbn");
    assertEquals(List.of(1), filtered(text, "player", "fenn"));
    assertEquals(List.of(1), filtered(text, "contract", "4S"));
  }

  @Test
  void whatIsInheritedReachesEveryReadAndEveryThread() throws IOException {
    String pair =
        sample("r16-shared-deal.pbn")
                .replace("Lantern Cup", "#")
                .replace("[Result \"11\"]", "[Result \"13\"]")
            + "\n";
    Path path =
        Files.writeString(
            folder.resolve("long.pbn"),
            "[Event \"First\"]\n[Round \"##7\"]\n\n" + pair.repeat(7000));
    List<Problem> alone = new ArrayList<>();
    List<Problem> together = new ArrayList<>();
    assertEquals(BridgeFiles.check(path, 1, alone), BridgeFiles.check(path, 3, together));
    assertEquals(7000, alone.size());
    assertEquals(alone, together);
    try (GameFile file = BridgeFiles.open(path)) {
      file.scan(List.of(), Progress.NONE);
      for (int row : new Random(1).ints(200, 1, 14001).toArray()) {
        Board board = ((BridgeGame) file.read(row)).board();
        assertEquals("First 7", board.tag("Event") + " " + board.tag("Round"));
        assertTrue(board.deal().isComplete());
      }
    }
  }

  @Test
  void theDiagramShowsTheTrickBetweenTheHands() throws IOException {
    BridgeGame game = game("r01-comment-lines.pbn");
    Step step = game.line().get(8);
    List<String> lines =
        game.diagram(step, Viewpoint.PLAIN, Progress.NONE).stream().map(Span::join).toList();
    assertEquals("♥ 964 ♦Q ♦7 ♥ QJT5", lines.get(7).replaceAll(" +", " "));
    assertTrue(lines.stream().anyMatch(line -> line.endsWith("Contract 4♠ by S")));
    assertTrue(lines.stream().anyMatch(line -> line.matches(" +Pass +Pass +1♠")));
    assertEquals("Tricks: North–South 1 · East–West 1 · North to lead", game.status(step));
  }

  @Test
  void aTriedCardLeavesTheRecordAndTheRecordedOneKeepsToIt() throws IOException {
    BridgeGame game = game("r01-comment-lines.pbn");
    assertSame(game.line().get(1), game.start().play(Card.parse("CA")));
    BridgeStep tried = game.start().play(Card.parse("S7"));
    assertSame(game.start(), tried.parent());
    assertFalse(game.start().next().contains(tried));
    assertNull(game.start().play(Card.parse("SA")));
  }

  @Test
  void aWatcherSeesOneHandAndThenDummy() throws IOException {
    BridgeGame game = game("r01-comment-lines.pbn");
    Scene scene = Scene.of(game.board(), game.line().get(1)).watching(Seat.EAST);
    assertEquals(Set.of(Seat.SOUTH, Seat.WEST), scene.hidden());
    Picture picture = TablePicture.draw(scene);
    assertEquals(
        26,
        picture.shapes().stream()
            .filter(shape ->
                shape instanceof Shape.Spot spot && spot.id() < TablePicture.FIRST_SEAT_SPOT)
            .count());
    assertTrue(picture.description().contains("South: not shown"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s03-import-format.pbn",
        "s02-comment-blank-line.pbn",
        "s09-tables.pbn",
        "r16-shared-deal.pbn",
        "r10-two-rooms.lin"
      })
  void mangledTextIsReadDrawnAndWrittenWithoutAnException(String name) throws IOException {
    String text = sample(name);
    String letters = "[]{}\";%^=$!?*+-#|,.: \n\r\\SHNT019x♠";
    Random random = new Random(7);
    int drawn = 0;
    for (int round = 0; round < 600; round++) {
      var mangled = new StringBuilder(text);
      for (int edit = random.nextInt(6); edit >= 0; edit--) {
        int at = random.nextInt(mangled.length());
        mangled.replace(
            at, at + random.nextInt(4), "" + letters.charAt(random.nextInt(letters.length())));
      }
      mangled.setLength(
          random.nextInt(4) == 0 ? random.nextInt(mangled.length()) : mangled.length());
      for (Board board :
          new Paste(name.substring(name.length() - 3), mangled.toString()).boards()) {
        var game = new BridgeGame(board, 1);
        Step last = game.line().getLast();
        game.diagram(last, Viewpoint.PLAIN, Progress.NONE);
        game.picture(last, Viewpoint.PLAIN, Progress.NONE);
        game.score();
        assertEquals(1, BridgeFiles.exported(List.of(game), "lin").size(), mangled::toString);
        List<Board> again = BridgeFiles.exported(List.of(game), "pbn");
        assertEquals(
            List.of(board.deal()), again.stream().map(Board::deal).toList(), mangled::toString);
        drawn++;
      }
    }
    assertTrue(drawn > 500);
  }
}
