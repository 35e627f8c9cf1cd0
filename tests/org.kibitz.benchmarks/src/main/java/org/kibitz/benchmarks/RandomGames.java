package org.kibitz.benchmarks;

import java.util.EnumMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.bridge.rules.Auction;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.draughts.rules.Board;
import org.kibitz.draughts.rules.Captures;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Variant;

/** Makes distinct legal games and deals, with tags as varied as those of a large archive. */
final class RandomGames {
  static final String LAST_PLAYER = "Lastmann";

  private static final int SHORT_PLIES = 4;
  private static final String[] SYLLABLES =
      "an ber cha dé el fri gro han is jo kov la mül ner o pet qui ros sij tho u van wie xa yu zen"
          .split(" ");
  private static final int PLAYERS = 60_000;
  private static final int GAMES_PER_EVENT = 40;
  private static final int COMMENTED_ONE_IN = 10;
  private static final int OPENING_PLIES = 10;
  private static final int TRIES_FOR_A_MOVE = 400;
  private static final Variant VARIANT = Variant.of(GameType.INTERNATIONAL);

  private final Random random = new Random(1);
  private final List<String> players =
      Stream.generate(() -> name() + ", " + name()).limit(PLAYERS).toList();
  private final Grid grid = VARIANT.grid();
  private final int[] squares = grid.squares();
  private final Format format;
  private final int games;
  private String event = "";
  private int year;
  private int made;

  /** A source of so many games, of which the last alone has {@link #LAST_PLAYER}. */
  RandomGames(Format format, int games) {
    this.format = format;
    this.games = games;
  }

  /** The text of the next game. */
  CharSequence next() {
    if (made % GAMES_PER_EVENT == 0) {
      year = 1950 + random.nextInt(75);
      event =
          tag("Event", name() + " " + pick("Open", "Cup", "League") + " " + year)
              + tag("Site", name());
    }
    var text = new StringBuilder(event);
    text.append(tag("Date", year + "." + twoDigits(12) + "." + twoDigits(28)));
    String player = ++made == games ? LAST_PLAYER : player();
    return format.isBridge() ? bridge(player, text) : draughts(player, text);
  }

  private StringBuilder draughts(String white, StringBuilder text) {
    String result = pick("2-0", "1-1", "1-1", "0-2");
    text.append(tag("White", white)).append(tag("Black", player())).append(tag("Result", result));
    text.append(tag("WhiteElo", 1200 + random.nextInt(1200)));
    text.append(tag("BlackElo", 1200 + random.nextInt(1200)));
    text.append(tag("GameType", VARIANT.tag())).append('\n');
    var board = new Board(VARIANT.start());
    int plies = format.isShort() ? SHORT_PLIES : 70 + random.nextInt(70);
    for (int ply = 0; ply < plies; ply++) {
      Captures captures = board.captures();
      String move = captures.size() > 0 ? capture(board, captures) : step(board, ply);
      if (move.isEmpty()) {
        break;
      }
      text.append(ply % 2 == 0 ? ply / 2 + 1 + ". " : "")
          .append(move)
          .append(ply % 10 == 9 ? '\n' : ' ');
    }
    return text.append(comment()).append(result).append("\n\n");
  }

  private String capture(Board board, Captures captures) {
    int route = random.nextInt(captures.size());
    var move = new StringBuilder().append(grid.number(captures.from(route)));
    int hops = captures.hops(route);
    for (int hop = captures.size() == 1 ? hops - 1 : 0; hop < hops; hop++) {
      move.append('x').append(grid.number(captures.landing(route, hop)));
    }
    board.capture(captures, route);
    return move.toString();
  }

  /** Openings keep to one wing, so that early positions are shared as they are in real games. */
  private String step(Board board, int ply) {
    for (int tries = 0; tries < TRIES_FOR_A_MOVE; tries++) {
      int choice = random.nextInt(4 * squares.length);
      int from = squares[choice / 4];
      int to = grid.at(grid.column(from) + (choice & 2) - 1, grid.row(from) + 2 * (choice & 1) - 1);
      boolean shunned = ply < OPENING_PLIES && grid.column(from) > 4 && random.nextInt(4) > 0;
      if (to != Grid.NONE && !shunned && board.canStep(from, to)) {
        board.step(from, to);
        return grid.number(from) + "-" + grid.number(to);
      }
    }
    return "";
  }

  private StringBuilder bridge(String north, StringBuilder text) {
    int number = (made - 1) % 32 + 1;
    Deal deal = Deal.shuffled(random);
    Auction auction = Auction.dealtBy(Seat.dealerOfBoard(number));
    text.append(tag("Board", number));
    Seat.ALL.forEach(seat -> text.append(tag(seat.title(), seat == Seat.NORTH ? north : player())));
    text.append(tag("Dealer", auction.dealer().letter()));
    text.append(tag("Vulnerable", Vulnerability.ofBoard(number))).append(tag("Deal", deal));
    for (int bid = -1; !auction.isFinished(); ) {
      boolean bids = bid < 20 && random.nextInt(20) < 14 - bid / 2;
      bid += bids ? 1 + random.nextInt(5) : 0;
      auction = auction.then(bids ? Call.bid(bid / 5 + 1, Strain.ALL.get(bid % 5)) : Call.PASS);
    }
    Seat declarer = auction.declarer();
    text.append(tag("Contract", auction.contract()));
    var play = new StringBuilder();
    if (declarer != null) {
      var start = Position.start(deal, auction.contract().strain(), declarer.next());
      int tricks =
          format.isShort() ? 6 + random.nextInt(7) : play(start, play).tricksWon(declarer.side());
      text.append(tag("Declarer", declarer.letter())).append(tag("Result", tricks));
    }
    if (!format.isShort()) {
      text.append(tag("Auction", auction.dealer().letter()));
      auction.calls().forEach(call -> text.append(call).append(' '));
      text.append('\n').append(play);
    }
    return text.append(comment()).append("\n\n");
  }

  /** Plays all the cards at random, writes them as a Play section, and returns the end. */
  private Position play(Position start, StringBuilder text) {
    text.append(tag("Play", start.leader().letter()));
    Position position = start;
    while (!position.isOver()) {
      var trick = new EnumMap<Seat, Card>(Seat.class);
      while (trick.size() < Seat.ALL.size()) {
        List<Card> legal = Cards.list(position.legalCards());
        Card card = legal.get(random.nextInt(legal.size()));
        trick.put(position.turn(), card);
        position = position.play(card);
      }
      for (int column = 0; column < trick.size(); column++) {
        text.append(column == 0 ? "" : " ").append(trick.get(start.leader().plus(column)));
      }
      text.append('\n');
    }
    return position;
  }

  private String comment() {
    return random.nextInt(COMMENTED_ONE_IN) > 0
        ? ""
        : Stream.generate(this::name).limit(8).collect(Collectors.joining(" ", " {", "} "));
  }

  /** A few players play most of the games. */
  private String player() {
    return players.get(random.nextInt(1 + random.nextInt(PLAYERS)));
  }

  private String name() {
    String name = pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES) + pick("", pick(SYLLABLES));
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private String twoDigits(int highest) {
    return Integer.toString(101 + random.nextInt(highest)).substring(1);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String tag(String name, Object value) {
    return "[" + name + " \"" + value + "\"]\n";
  }
}
