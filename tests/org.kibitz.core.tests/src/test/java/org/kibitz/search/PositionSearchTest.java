package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.draughts.DraughtsGame;
import org.kibitz.draughts.Ply;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Summary;
import org.kibitz.notation.io.Progress;

/** Compares the draughts searches with a walk through every game's main line. */
class PositionSearchTest {
  private static final List<String> TYPES =
      List.of("20", "20", "21", "22", "25", "25", "27", "30", "40", "41", "20,W,10,10,N1,0");
  private static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", "*");

  @TempDir static Path folder;
  private static Library library;
  private static List<DraughtsGame> games;
  private static List<List<Ply>> lines;

  private final Random random = new Random(3);

  @BeforeAll
  static void index() throws IOException {
    var random = new Random(4);
    var text = new StringBuilder();
    for (int game = 0; game < Block.MAX_GAMES + 200; game++) {
      text.append(randomGame(random, game % 8 == 0 ? 250 : 12));
    }
    library = new Library(folder);
    games =
        Library.replay(library.write("r.pdn", text.toString())).stream()
            .map(DraughtsGame.class::cast)
            .toList();
    lines =
        games.stream()
            .map(game ->
                Stream.iterate(game.start(), Objects::nonNull, PositionSearchTest::after).toList())
            .toList();
    library.update();
  }

  private static Ply after(Ply ply) {
    return ply.next().isEmpty() ? null : ply.next().getFirst();
  }

  /** Some games start from a FEN, go on from a later setup, or end in an illegal move. */
  private static String randomGame(Random random, int longest) {
    Variant variant = Variant.parse(TYPES.get(random.nextInt(TYPES.size())));
    String result = RESULTS.get(random.nextInt(RESULTS.size()));
    var text =
        new StringBuilder("[GameType \"%s\"]\n[Result \"%s\"]\n".formatted(variant.tag(), result));
    text.append(
        random.nextBoolean() ? "" : "[WhiteElo \"%d\"]\n".formatted(1000 + random.nextInt(1500)));
    Position position = variant.start();
    if (random.nextInt(10) == 0) {
      position = play(position, random.nextInt(40), random, new StringBuilder());
      text.append("[FEN \"").append(position).append("\"]\n");
    }
    play(position, random.nextInt(longest), random, text.append('\n'));
    if (random.nextInt(10) == 0) {
      Position setUp = play(variant.start(), random.nextInt(4), random, new StringBuilder());
      play(setUp, 4, random, text.append("/FEN \"").append(setUp).append("\"/ "));
    }
    return text + (random.nextInt(10) == 0 ? "1-30 " : "") + result + "\n\n";
  }

  private static Position play(Position start, int plies, Random random, StringBuilder text) {
    Position position = start;
    for (int ply = 0; ply < plies && !position.legalMoves().isEmpty(); ply++) {
      List<Move> moves = position.legalMoves();
      // A narrow choice early on makes transpositions.
      Move move = moves.get(random.nextInt(ply < 8 ? Math.min(3, moves.size()) : moves.size()));
      text.append(new Referee(position, position.variant().isAlgebraic()).write(move)).append(' ');
      position = position.play(move);
    }
    return position;
  }

  @AfterAll
  static void close() throws IOException {
    library.close();
  }

  private Ply anyPly() {
    List<Ply> line = lines.get(random.nextInt(lines.size() / 8) * (random.nextBoolean() ? 8 : 1));
    return line.get(random.nextInt(line.size()));
  }

  /** The first step of each game that passes a test, by the game's number. */
  private static Map<Integer, Ply> walk(Predicate<Position> test) {
    var hits = new TreeMap<Integer, Ply>();
    for (int game = 0; game < lines.size(); game++) {
      int number = game + 1;
      lines.get(game).stream()
          .filter(ply -> test.test(ply.position()))
          .findFirst()
          .ifPresent(ply -> hits.put(number, ply));
    }
    return hits;
  }

  private static void assertFinds(Map<Integer, Ply> expected, Found found, Object query) {
    var plies = new TreeMap<Integer, Integer>();
    expected.forEach((game, ply) -> plies.put(game, ply.ply()));
    assertFalse(plies.isEmpty());
    assertEquals(plies, Library.plies(found), query.toString());
  }

  @Test
  void aFenFindsTheGamesThatReachItOnAnyBoard() throws IOException {
    var fens = new IdentityHashMap<Position, String>();
    for (int round = 0; round < 40; round++) {
      String fen = anyPly().position().toString();
      Found found = library.find("pdn", Map.of("position", fen));
      assertFinds(
          walk(position -> fens.computeIfAbsent(position, Position::toString).equals(fen)),
          found,
          fen);
    }
  }

  @Test
  void theExplorerCountsTheMovesResultsAndRatingsOfThePositionOnTheBoard() throws IOException {
    GameKind kind = Library.KINDS.of(Path.of("r.pdn")).orElseThrow();
    for (int round = 0; round < 40; round++) {
      Ply shown = anyPly();
      Position wanted = shown.position();
      Map<Integer, Ply> hits = walk(position -> looksLike(position, wanted));
      var search = Search.of("", kind, kind.indexer().forms().getFirst().query(Map.of(), shown));
      Found found = library.find(search);
      assertFinds(hits, found, wanted);

      var byMove = new TreeMap<String, List<DraughtsGame>>();
      hits.forEach((game, ply) -> {
        if (after(ply) != null && after(ply).move() != null) {
          byMove
              .computeIfAbsent(after(ply).written(), move -> new ArrayList<>())
              .add(games.get(game - 1));
        }
      });
      var expected = new HashSet<List<Object>>();
      byMove.forEach((move, played) -> expected.add(row(move, played)));
      assertEquals(
          expected,
          found.summary().rows().stream()
              .map(row -> List.of(row.cells(), row.counts()))
              .collect(Collectors.toSet()));

      Hits best = library.index.best(search, 5, Progress.NONE).lists().getFirst();
      assertEquals(
          hits.keySet().stream()
              .sorted(Comparator.comparing(game -> -rating(games.get(game - 1))))
              .limit(5)
              .toList(),
          IntStream.range(0, best.table().size()).mapToObj(best::number).toList());
    }
  }

  private static boolean looksLike(Position one, Position other) {
    return one.variant().type() == other.variant().type()
        && one.turn() == other.turn()
        && IntStream.of(one.variant().grid().squares())
            .allMatch(square -> one.pieceAt(square) == other.pieceAt(square));
  }

  private static int rating(Game game) {
    return Integer.parseInt(game.tags().getOrDefault("WhiteElo", "0"));
  }

  private static List<Object> row(String move, List<DraughtsGame> played) {
    OptionalDouble mean =
        played.stream().mapToInt(PositionSearchTest::rating).filter(r -> r > 0).average();
    Function<Predicate<DraughtsGame>, Integer> count =
        test -> (int) played.stream().filter(test).count();
    return List.of(
        List.of(
            move, "" + played.size(), mean.isEmpty() ? "" : "" + Math.round(mean.getAsDouble())),
        List.of(
            count.apply(game -> game.winner() == Side.WHITE),
            count.apply(game -> game.tags().get("Result").equals("1/2-1/2")),
            count.apply(game -> game.winner() == Side.BLACK)));
  }

  @Test
  void aRowOfTheExplorerPlaysItsMoveFromThatPositionOnly() throws IOException {
    DraughtsGame game =
        games.stream()
            .filter(g -> g.start().position().equals(Variant.parse("25").start()))
            .findFirst()
            .orElseThrow();
    Found found =
        library.find(
            "pdn", Map.of("position", game.start().position().toString(), "variant", "25"));
    assertEquals(
        3,
        found.summary().rows().stream()
            .filter(row -> Integer.parseInt(row.cells().get(1)) > 50)
            .count());
    for (Summary.Row row : found.summary().rows()) {
      var played = (Ply) row.move().apply(game, game.start());
      assertEquals(row.cells().getFirst(), played.written());
      assertSame(played, row.move().apply(game, played));
    }
  }

  @Test
  void aPatternFindsItsPiecesAndEmptySquares() throws IOException {
    for (int round = 0; round < 50; round++) {
      Position model = anyPly().position();
      var wanted = new HashMap<Integer, Piece>();
      var lists = new StringJoiner(":");
      for (int number :
          random.ints(1 + random.nextInt(7), 1, model.variant().grid().count() + 1).toArray()) {
        Piece piece = model.pieceAt(model.variant().grid().numbered(number));
        wanted.put(number, piece);
        lists.add(
            (piece == null ? "E" : piece.side().letter() + (piece.isKing() ? "K" : "")) + number);
      }
      boolean swap = random.nextBoolean();
      var options = new HashMap<>(Map.of("pattern", lists.toString()));
      options.putAll(swap ? Map.of("swap-colours", "") : Map.of());
      Map<Integer, Ply> expected =
          walk(position -> has(position, wanted, false) || swap && has(position, wanted, true));
      assertFinds(expected, library.find("pdn", options), options);
    }
  }

  private static boolean has(Position position, Map<Integer, Piece> wanted, boolean swapped) {
    Grid grid = position.variant().grid();
    for (Map.Entry<Integer, Piece> entry : wanted.entrySet()) {
      int number = entry.getKey();
      Piece piece = swapped ? swap(entry.getValue()) : entry.getValue();
      if (number > grid.count()
          || position.pieceAt(grid.numbered(swapped ? grid.count() + 1 - number : number))
              != piece) {
        return false;
      }
    }
    return true;
  }

  private static Piece swap(Piece piece) {
    return piece == null ? null : Piece.of(piece.side().opponent(), piece.isKing());
  }

  @Test
  void materialFindsItsCounts() throws IOException {
    var counts = new IdentityHashMap<Position, int[]>();
    for (int round = 0; round < 40; round++) {
      int[] wanted =
          IntStream.of(count(anyPly().position()))
              .map(n -> random.nextInt(5) == 0 ? -1 : n)
              .toArray();
      boolean swap = random.nextBoolean();
      String text =
          "%d+%dK v %dk + %d"
              .formatted(wanted[0], wanted[2], wanted[3], wanted[1])
              .replace("-1", "*");
      var options = new HashMap<>(Map.of("material", text));
      options.putAll(swap ? Map.of("swap-colours", "") : Map.of());
      Predicate<Position> test =
          position -> {
            int[] there = counts.computeIfAbsent(position, PositionSearchTest::count);
            return IntStream.rangeClosed(0, swap ? 1 : 0)
                .anyMatch(flip ->
                    IntStream.range(0, 4)
                        .allMatch(i -> wanted[i] < 0 || wanted[i] == there[i ^ flip]));
          };
      assertFinds(walk(test), library.find("pdn", options), options);
    }
  }

  private static int[] count(Position position) {
    int[] counts = new int[Piece.values().length];
    IntStream.of(position.variant().grid().squares())
        .mapToObj(position::pieceAt)
        .filter(Objects::nonNull)
        .forEach(piece -> counts[piece.ordinal()]++);
    return counts;
  }

  @Test
  void clicksSetUpAPattern() {
    Form form = Library.KINDS.of(Path.of("r.pdn")).orElseThrow().indexer().forms().get(1);
    Grid grid = Variant.parse("20").grid();
    var values = new HashMap<String, String>();
    values.putAll(form.clicked(values, grid.numbered(28), true));
    values.putAll(form.clicked(values, grid.numbered(23), true));
    values.putAll(form.clicked(values, grid.numbered(23), true));
    values.putAll(form.clicked(values, grid.numbered(22), false));
    assertEquals(Map.of("pattern", "W28:B23:E22"), values);
  }
}
