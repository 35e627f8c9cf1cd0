package org.kibitz.bridge.lin;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.BoardReader;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Referee;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Vulnerability;

/** Reads the boards of a LIN stream, which the caller closes. */
public final class LinReader implements BoardReader {
  /** The start of a LIN text. */
  public static final Bookmark START = new Mark(0, 1, Match.NONE);

  private final LinLexer lexer;
  private final Decoder decoder;
  private final Referee referee = new Referee();
  private final Map<String, String> tags = new LinkedHashMap<>();
  private Match match;
  private boolean closedRoom;
  private boolean ownPlayers;

  private record Mark(long offset, int line, Match match) implements Bookmark {
    @Override
    public Bookmark movedTo(long place, int placeLine) {
      return new Mark(place, placeLine, match);
    }

    @Override
    public BoardReader resume(InputStream rest, Decoder decoder) {
      return new LinReader(new LinLexer(rest, offset, line), match, decoder);
    }
  }

  private LinReader(LinLexer lexer, Match match, Decoder decoder) {
    this.lexer = lexer;
    this.match = match;
    this.decoder = decoder;
  }

  @Override
  public boolean next() throws IOException {
    while (lexer.next()) {
      readHeadings();
      if (lexer.isBoard() || lexer.isOversized()) {
        return true;
      }
    }
    return false;
  }

  /** The board's last pair with a key, or -1. */
  private int find(int key) {
    int pair = lexer.pairs() - 1;
    while (pair >= 0 && lexer.key(pair) != key) {
      pair--;
    }
    return pair;
  }

  private String value(int key) {
    int pair = find(key);
    return pair < 0 ? "" : lexer.value(pair, decoder);
  }

  private int line(int key) {
    int pair = find(key);
    return pair < 0 ? lexer.firstLine() : lexer.line(pair);
  }

  private void readHeadings() {
    String room = Match.fields(value(Keys.ROOM)).get(0).toLowerCase(Locale.ROOT);
    closedRoom = room.startsWith("c");
    List<String> before = match.players(closedRoom);
    for (int pair = 0; pair < lexer.pairs(); pair++) {
      match =
          switch (lexer.key(pair)) {
            case Keys.MATCH -> Match.of(lexer.value(pair, decoder));
            case Keys.RESULTS -> match.withResults(lexer.value(pair, decoder));
            case Keys.PLAYERS -> match.withPlayers(lexer.value(pair, decoder), closedRoom);
            default -> match;
          };
    }
    ownPlayers = before.isEmpty() || before != match.players(closedRoom);
    tags.clear();
    for (int field = 0; field < Match.HEADER_FIELDS; field++) {
      put(Match.TAGS.get(field), Match.field(match.header(), field));
    }
    put("Scoring", Match.SCORINGS.getOrDefault(Match.field(match.header(), Match.SCORING), ""));
    String heading = value(Keys.HEADING);
    String number = numberIn(heading);
    put("Board", number.isEmpty() ? lastDigits(room) : number);
    put("Description", number.isEmpty() ? heading : "");
    put("Room", closedRoom ? "Closed" : room.startsWith("o") ? "Open" : "");
    for (int seat = 0; seat < Keys.SEATS.size(); seat++) {
      put(Keys.SEATS.get(seat).title(), Match.field(match.players(closedRoom), seat));
    }
  }

  /** The number in a heading that is one word and a number, such as {@code Bd 7}; else empty. */
  private static String numberIn(String heading) {
    String number = lastDigits(heading);
    return heading.substring(0, heading.length() - number.length()).trim().contains(" ")
        ? ""
        : number;
  }

  private static String lastDigits(String text) {
    int at = text.length();
    while (at > 0 && text.charAt(at - 1) >= '0' && text.charAt(at - 1) <= '9') {
      at--;
    }
    return text.substring(at);
  }

  private void put(String name, @Nullable Object value) {
    if (value != null && !name.isEmpty() && !value.toString().isEmpty()) {
      tags.put(name, value.toString());
    }
  }

  @Override
  public long offset() {
    return lexer.offset(lexer.start());
  }

  @Override
  public boolean inherits() {
    return !match.header().isEmpty() || !match.results().isEmpty() || !ownPlayers;
  }

  @Override
  public String tag(String name) {
    return Board.known(tags.getOrDefault(name, ""));
  }

  @Override
  public Referee replay() {
    replay(false);
    return referee;
  }

  @Override
  public String refusal() {
    return lexer.refusal();
  }

  @Override
  public Outcome contract() {
    readUpToPlay(false);
    return referee.outcome();
  }

  private Actions readUpToPlay(boolean keepText) {
    referee.open(lexer, keepText);
    Seat dealer = deal();
    Vulnerability vulnerability = Vulnerability.parse(value(Keys.VULNERABLE));
    referee.conditions(dealer, vulnerability);
    if (keepText) {
      put("Dealer", dealer == null ? null : dealer.letter());
      put("Vulnerable", vulnerability);
    }
    Actions actions = new Actions(lexer, decoder, referee, keepText);
    actions.readCalls(dealer == null ? Seat.SOUTH : dealer);
    Outcome listed = referee.bidding().isSettled() ? null : listed();
    referee.contract(
        listed == null ? null : listed.contract(), listed == null ? null : listed.declarer());
    return actions;
  }

  /** What the match's header lists for the board, or null. */
  private @Nullable Outcome listed() {
    String room = lastDigits(Match.fields(value(Keys.ROOM)).get(0));
    return ListedResult.parse(match.result(Tricks.number(room), closedRoom));
  }

  private Actions replay(boolean keepText) {
    Actions actions = readUpToPlay(keepText);
    actions.readCards();
    result(listed());
    return actions;
  }

  /** Reads the hands, and returns the dealer. */
  private @Nullable Seat deal() {
    String text = value(Keys.DEAL);
    int digit = text.isEmpty() ? -1 : Tricks.number(text.substring(0, 1));
    List<String> hands = Match.fields(digit < 0 ? text : text.substring(1));
    int line = line(Keys.DEAL);
    for (int seat = 0; seat < Keys.SEATS.size(); seat++) {
      referee.dealing().hand(Keys.SEATS.get(seat), Match.field(hands, seat), line);
    }
    referee.deal(referee.dealing().finish(line).completed(), true);
    if (digit >= 1 && digit <= Keys.SEATS.size()) {
      return Keys.SEATS.get(digit - 1);
    }
    int number = Tricks.number(tag("Board"));
    return number > 0 ? Seat.dealerOfBoard(number) : null;
  }

  /** The claim gives the result, else the play, else the match's header. */
  private void result(@Nullable Outcome listed) {
    String claim = value(Keys.CLAIM);
    int claimed = Tricks.parse(claim, null);
    if (claimed < 0 && !claim.isEmpty()) {
      referee
          .faults()
          .illegal(
              line(Keys.CLAIM), "the claim " + Faults.quote(claim) + " is not a number of tricks");
    }
    referee.result(claimed, false, line(Keys.CLAIM));
    if (listed == null) {
      return;
    }
    Outcome own = referee.outcome();
    Integer tricks = listed.tricks();
    if (own.tricks() == null
        && tricks != null
        && own.contractText().equals(listed.contractText())) {
      referee.result(tricks, true, line(Keys.ROOM));
    } else if (!own.resultText().equals(listed.resultText())) {
      put(Board.LISTED_RESULT, ListedResult.write(listed));
      String ours = own.tricks() == null ? own.contractText() : own.resultText();
      referee
          .faults()
          .odd(
              line(Keys.ROOM),
              "the match's header lists " + listed.resultText() + ", but the board has " + ours);
    }
  }

  @Override
  public Board board() {
    Actions actions = replay(true);
    Outcome outcome = referee.outcome();
    Seat declarer = outcome.declarer();
    put("Deal", referee.deal().cards() == 0 ? null : referee.deal());
    put("Declarer", declarer == null ? null : declarer.letter());
    put("Contract", outcome.contract());
    put("Result", outcome.tricks());
    List<Tag> list = new ArrayList<>();
    for (Map.Entry<String, String> tag : tags.entrySet()) {
      list.add(Tag.of(tag.getKey(), tag.getValue()));
    }
    return referee.board(list, actions.introduction(), List.of());
  }

  @Override
  public @Nullable Bookmark bookmark() {
    return lexer.isSkipping() ? null : new Mark(lexer.offset(lexer.end()), lexer.nextLine(), match);
  }
}
