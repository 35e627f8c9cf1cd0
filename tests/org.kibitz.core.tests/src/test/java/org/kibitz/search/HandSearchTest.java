package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.rules.Auction;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.notation.GameKind;

/** Compares the search for hands with a look at every deal. */
class HandSearchTest {
  @TempDir static Path folder;
  private static Library library;
  private static List<Board> boards;

  private final Random random = new Random(5);

  /** A clause, and what it means. */
  private record Clause(String text, Predicate<Board> test) {}

  @BeforeAll
  static void index() throws IOException {
    var random = new Random(6);
    String text =
        Stream.generate(() -> randomDeal(random))
            .limit(Block.MAX_GAMES + 500)
            .collect(Collectors.joining("\n"));
    library = new Library(folder.resolve("random"));
    boards =
        Library.replay(library.write("r.pbn", text)).stream()
            .map(game -> ((BridgeGame) game).board())
            .toList();
    library.update();
  }

  /** Some deals show two hands only, or lack the auction or the result. */
  private static String randomDeal(Random random) {
    Deal deal = Deal.shuffled(random);
    Deal shown = random.nextInt(10) == 0 ? new Deal(deal.north(), 0, deal.south(), 0) : deal;
    Auction auction = Auction.dealtBy(Seat.of(random.nextInt(4)));
    var text =
        new StringBuilder(
            "[Dealer \"%s\"]\n[Deal \"%s\"]\n".formatted(auction.dealer().letter(), shown));
    while (!auction.isFinished()) {
      Call call =
          Call.parse(
              List.of("1C", "1NT", "2H", "3NT", "4S", "X", "XX", "P", "P", "P", "P")
                  .get(random.nextInt(11)));
      auction = auction.objection(call) == null ? auction.then(call) : auction;
    }
    if (random.nextInt(10) == 0) {
      return text.toString();
    }
    Seat declarer = auction.declarer();
    text.append("[Contract \"%s\"]\n".formatted(auction.contract()));
    if (declarer != null) {
      text.append(
          "[Declarer \"%s\"]\n[Result \"%s\"]\n"
              .formatted(declarer.letter(), random.nextInt(10) == 0 ? "" : 5 + random.nextInt(9)));
    }
    text.append("[Auction \"%s\"]\n".formatted(auction.dealer().letter()));
    auction.calls().forEach(call -> text.append(call).append(' '));
    if (declarer != null) {
      Card lead = Cards.list(deal.hand(declarer.next())).get(random.nextInt(Deal.TRICKS));
      text.append("\n[Play \"%s\"]\n%s - - -\n*".formatted(declarer.next().letter(), lead));
    }
    return text + "\n";
  }

  @AfterAll
  static void close() throws IOException {
    library.close();
  }

  private static Predicate<Board> holds(
      Function<Board, Seat> who, boolean side, LongPredicate test) {
    return board -> {
      Seat seat = who.apply(board);
      return seat != null
          && board.deal().isKnown(seat)
          && test.test(board.deal().hand(seat) | (side ? board.deal().hand(seat.partner()) : 0));
    };
  }

  private static List<Integer> lengths(long cards) {
    return Suit.ALL.stream().map(suit -> Cards.length(cards, suit)).toList();
  }

  private static String shape(long cards) {
    return lengths(cards).stream()
        .sorted(Comparator.reverseOrder())
        .map(String::valueOf)
        .collect(Collectors.joining());
  }

  private static Seat opener(Board board) {
    return board.calls().stream()
        .filter(made -> made.call().isBid())
        .map(MadeCall::seat)
        .findFirst()
        .orElse(null);
  }

  private static String calls(Board board) {
    return board.calls().stream().map(made -> made.call() + " ").collect(Collectors.joining());
  }

  private static String lead(Board board) {
    return board.play().cards().isEmpty() ? "" : board.play().cards().getFirst().card().toString();
  }

  private static boolean ended(Board board, IntPredicate overtricks) {
    Outcome outcome = board.outcome();
    return outcome.tricks() != null
        && !outcome.isPassedOut()
        && overtricks.test(outcome.tricks() - outcome.contract().target());
  }

  private List<Clause> handClauses() {
    Seat seat = Seat.of(random.nextInt(4));
    Suit suit = Suit.of(random.nextInt(4));
    int n = 3 + random.nextInt(3);
    Function<Board, Seat> declarer = board -> board.outcome().declarer();
    Function<Board, Seat> dummy = declarer.andThen(one -> one == null ? null : one.partner());
    return List.of(
        new Clause(
            "%s %d-%d".formatted(seat.letter(), 2 * n, 3 * n),
            holds(b -> seat, false, h -> Cards.points(h) >= 2 * n && Cards.points(h) <= 3 * n)),
        new Clause(
            "%s: %d+%s 8+ hcp".formatted(seat.title(), n, suit.symbol()),
            holds(b -> seat, false, h -> Cards.length(h, suit) >= n && Cards.points(h) >= 8)),
        new Clause(
            seat.side().letters() + " " + (16 + n) + "+",
            holds(b -> seat, true, h -> Cards.points(h) >= 16 + n)),
        new Clause(
            seat.side().letters() + " 8 " + suit.title(),
            holds(b -> seat, true, h -> Cards.length(h, suit) == 8)),
        new Clause(
            seat.letter() + " fit 9+",
            holds(b -> seat, true, h -> Collections.max(lengths(h)) >= 9)),
        new Clause(
            "declaring fit 7-8H",
            holds(declarer, true, h -> List.of(7, 8).contains(lengths(h).get(1)))),
        new Clause(
            "opener balanced",
            holds(HandSearchTest::opener, false, h -> shape(h).matches("4333|4432|5332"))),
        new Clause(
            "dealer unbalanced",
            holds(Board::dealer, false, h -> !shape(h).matches("4333|4432|5332"))),
        new Clause("dummy 4-5-3-1", holds(dummy, false, h -> shape(h).equals("5431"))),
        new Clause(
            "declarer 4=4=3=2",
            holds(declarer, false, h -> lengths(h).equals(List.of(4, 4, 3, 2)))),
        new Clause(
            "any 4432 12+",
            board ->
                Seat.ALL.stream()
                    .anyMatch(one ->
                        holds(
                                b -> one,
                                false,
                                h -> shape(h).equals("4432") && Cards.points(h) >= 12)
                            .test(board))),
        new Clause(
            "either 25+",
            holds(b -> Seat.NORTH, true, h -> Cards.points(h) >= 25)
                .or(holds(b -> Seat.EAST, true, h -> Cards.points(h) >= 25))));
  }

  private static List<Clause> tableClauses() {
    Function<Board, String> contract = board -> board.outcome().contractText();
    return List.of(
        new Clause("auction 1NT", board -> calls(board).matches("(Pass )*1NT .*")),
        new Clause("auction 1n-*-p", board -> calls(board).matches("(Pass )*1NT \\S+ Pass .*")),
        new Clause("auction P 4S", board -> calls(board).startsWith("Pass 4S ")),
        new Clause("contract 4S", board -> contract.apply(board).startsWith("4♠")),
        new Clause("contract NT by NS", board -> contract.apply(board).matches(".NT.* [NS]")),
        new Clause("contract 4SX W", board -> contract.apply(board).matches("4♠×+ W")),
        new Clause("contract by S", board -> contract.apply(board).endsWith(" S")),
        new Clause("contract pass", board -> board.outcome().isPassedOut()),
        new Clause("lead H", board -> lead(board).startsWith("H")),
        new Clause("lead 10", board -> lead(board).endsWith("T")),
        new Clause("lead ♣a", board -> lead(board).equals("CA")),
        new Clause("made", board -> ended(board, over -> over >= 0)),
        new Clause("result down", board -> ended(board, over -> over < 0)),
        new Clause("down 2", board -> ended(board, over -> over == -2)),
        new Clause("result +1", board -> ended(board, over -> over == 1)),
        new Clause(
            "tricks 10+", board -> ended(board, over -> true) && board.outcome().tricks() >= 10));
  }

  @Test
  void findsAndSumsUpExactlyWhatALookAtEveryDealDoes() throws IOException {
    for (int round = 0; round < 150; round++) {
      List<Clause> all = Stream.concat(handClauses().stream(), tableClauses().stream()).toList();
      List<Clause> chosen =
          round < all.size()
              ? List.of(all.get(round))
              : random.ints(2, 0, all.size()).mapToObj(all::get).toList();
      String query = chosen.stream().map(Clause::text).collect(Collectors.joining(", "));
      List<Integer> expected =
          IntStream.rangeClosed(1, boards.size())
              .filter(number ->
                  chosen.stream().allMatch(clause -> clause.test().test(boards.get(number - 1))))
              .boxed()
              .toList();
      Found found = library.find("pbn", Map.of("hand", query));
      assertTrue(chosen.size() > 1 || !expected.isEmpty(), query);
      assertEquals(expected, List.copyOf(Library.plies(found).keySet()), query);
      assertEquals(
          summary(expected.stream().map(number -> boards.get(number - 1))),
          found.summary().rows().stream()
              .map(row -> List.of(row.cells(), row.counts()))
              .collect(Collectors.toSet()));
    }
  }

  private static Set<List<Object>> summary(Stream<Board> hits) {
    var rows = new HashSet<List<Object>>();
    hits.filter(board -> board.outcome().contract() != null)
        .collect(Collectors.groupingBy(board -> board.outcome().contract().symbol()))
        .forEach((contract, played) -> {
          List<Board> ended = played.stream().filter(board -> ended(board, over -> true)).toList();
          int made = (int) ended.stream().filter(board -> ended(board, over -> over >= 0)).count();
          OptionalDouble mean =
              ended.stream().mapToInt(board -> board.outcome().tricks()).average();
          String tricks =
              mean.isEmpty() ? "" : String.format(Locale.ROOT, "%.1f", mean.getAsDouble());
          rows.add(
              List.of(
                  List.of(contract, "" + played.size(), tricks),
                  List.of(made, ended.size() - made)));
        });
    return rows;
  }

  @Test
  void theFormAsksWhatTheSyntaxDoes() throws IOException {
    GameKind kind = Library.KINDS.of(Path.of("r.pbn")).orElseThrow();
    var values =
        Map.of(
            "firstPoints",
            "10 - 17",
            "firstShape",
            "balanced",
            "secondH",
            "3+",
            "secondFit",
            "8+",
            "contract",
            "4S",
            "result",
            "made");
    Found found =
        library.find(Search.of("", kind, kind.indexer().forms().getFirst().query(values, null)));
    assertTrue(found.count() > 0);
    assertEquals(
        Library.plies(
            library.find(
                "pbn", Map.of("hand", "S 10-17 balanced, N 3+H fit 8+, contract 4S, made"))),
        Library.plies(found));
  }

  @Test
  void aDealWithoutAContractIsJudgedByEachLineOfItsTraveller() throws IOException {
    try (var club = new Library(folder.resolve("club"))) {
      club.write(
          "t.pbn",
          """
          [Board "1"]
          [ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead"]
          1 2 3N N 9 ST
          3 4 3N N 8 H2
          5 6 4S S 10 H2
          """);
      club.update();
      assertEquals(0, club.find("pbn", Map.of("hand", "contract 4S, down")).count());
      Found found = club.find("pbn", Map.of("hand", "lead H2"));
      assertEquals(1, found.count());
      assertEquals("Made 1 of 2 (50%); mean tricks 9.0", found.summary().caption());
    }
  }
}
