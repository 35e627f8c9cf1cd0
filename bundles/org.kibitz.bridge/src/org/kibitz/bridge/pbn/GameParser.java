package org.kibitz.bridge.pbn;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Table;
import org.kibitz.bridge.board.Tag;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.read.Dealing;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.bridge.read.Faults;
import org.kibitz.bridge.read.Referee;
import org.kibitz.bridge.read.Vocabulary;
import org.kibitz.bridge.rules.Auction;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Wording;

/** Tells a referee what the tags of one game say. */
final class GameParser {
  private static final int TRAVELLER = TagNames.STANDARD.find(TravellerLine.TAG);

  private final PbnLexer lexer;
  private final TagValues values;
  private final Decoder decoder;
  private final Referee referee = new Referee();
  private final Faults faults = referee.faults();
  private final Section section;
  private final Annotations onCalls;
  private final Annotations onCards;
  private final AuctionSection auction;
  private final PlaySection play;

  GameParser(PbnLexer lexer, TagValues values, Decoder decoder) {
    this.lexer = lexer;
    this.values = values;
    this.decoder = decoder;
    section = new Section(lexer, decoder);
    onCalls = new Annotations(section, true);
    onCards = new Annotations(section, false);
    auction = new AuctionSection(section, onCalls, referee);
    play = new PlaySection(section, onCards, referee);
  }

  Referee replay(boolean keepText) {
    readUpToPlay(keepText);
    if (!lexer.isOversized()) {
      play(keepText);
      result();
    }
    return referee;
  }

  Outcome contractAlone() {
    Contract stated = lookUp(TagNames.CONTRACT, Vocabulary.CONTRACTS);
    Seat declarer = lookUp(TagNames.DECLARER, Vocabulary.SEATS);
    if (lexer.isOversized()) {
      return Outcome.UNKNOWN;
    }
    if (stated != null && declarer != null) {
      return Outcome.of(stated, declarer, -1);
    }
    if (!isGiven(TagNames.CONTRACT) && declarer == null && values.tag(TagNames.AUCTION) < 0) {
      return Outcome.UNKNOWN;
    }
    readUpToPlay(false);
    return referee.outcome();
  }

  Table traveller() {
    int tag = values.tag(TRAVELLER);
    if (tag < 0) {
      return Table.EMPTY;
    }
    section.open(tag, false);
    String rows = section.rest(new ArrayList<>());
    return Table.of(new Tag(TravellerLine.TAG, values.text(TRAVELLER, decoder), rows, List.of()));
  }

  private void readUpToPlay(boolean keepText) {
    referee.open(lexer, keepText);
    onCalls.clear(keepText);
    onCards.clear(keepText);
    if (lexer.isOversized()) {
      return;
    }
    for (Fault fault : lexer.faults()) {
      faults.odd(fault.line(), fault.message());
    }
    if (keepText) {
      defineNotes();
    }
    deal();
    Seat dealer = auction(seat(TagNames.DEALER), keepText);
    referee.conditions(dealer, word(TagNames.VULNERABLE, Vocabulary.VULNERABILITIES));
    contract();
  }

  /** A note belongs to the section before it. */
  private void defineNotes() {
    Annotations owner = onCalls;
    for (int tag = 0; tag < lexer.tags(); tag++) {
      int id = lexer.id(tag);
      if (id == TagNames.NOTE) {
        owner.define(lexer.value(tag, decoder));
      } else if (id == TagNames.AUCTION || id == TagNames.PLAY) {
        owner = id == TagNames.PLAY ? onCards : onCalls;
      }
    }
  }

  private int line(int id) {
    return lexer.line(Math.max(values.tag(id), 0));
  }

  private String text(int id) {
    return Board.known(values.text(id, decoder));
  }

  /** Whether the tag is there, and neither empty nor {@code ?}. */
  private boolean isGiven(int id) {
    int length = values.length(id);
    return length > 1 || length == 1 && values.at(id, 0) != '?';
  }

  private <T> @Nullable T lookUp(int id, Vocabulary<T> vocabulary) {
    int start = values.start(id);
    return isGiven(id) ? vocabulary.find(values.bytes(id), start, start + values.length(id)) : null;
  }

  private void unreadable(int id) {
    String text = text(id);
    if (!text.isEmpty() && !"-".equals(text)) {
      faults.unread(
          line(id), TagNames.STANDARD.name(id) + " " + Faults.quote(text) + " cannot be read");
    }
  }

  private <T> @Nullable T word(int id, Vocabulary<T> vocabulary) {
    @Nullable T meaning = lookUp(id, vocabulary);
    if (meaning == null && isGiven(id)) {
      unreadable(id);
    }
    return meaning;
  }

  private @Nullable Seat seat(int id) {
    return word(id, Vocabulary.SEATS);
  }

  private boolean isMarked(int id) {
    return isGiven(id) && values.at(id, 0) == '^';
  }

  private void deal() {
    int length = values.length(TagNames.DEAL);
    if (length > 2 && values.at(TagNames.DEAL, 1) == ':') {
      int start = values.start(TagNames.DEAL);
      hands(values.bytes(TagNames.DEAL), start, start + length);
    } else if (length > 1) {
      byte[] tidied = text(TagNames.DEAL).replace(" :", ":").getBytes(StandardCharsets.UTF_8);
      if (tidied.length > 2) {
        hands(tidied, 0, tidied.length);
      }
    }
  }

  private void hands(byte[] bytes, int start, int end) {
    int line = line(TagNames.DEAL);
    Seat first = Seat.ofLetter(bytes[start]);
    if (first == null || bytes[start + 1] != ':') {
      faults.illegal(line, "the deal does not start with a seat and a colon, as in \"N:\"");
      return;
    }
    int hands = 0;
    for (int at = start + 2; at < end; at++) {
      if (!Dealing.isBetweenHands(bytes, at)) {
        if (hands == Seat.ALL.size()) {
          faults.illegal(line, "the deal has more than four hands");
          break;
        }
        at = referee.dealing().hand(first.plus(hands++), bytes, at, end, line);
      }
    }
    referee.deal(referee.dealing().finish(line), values.tag(TagNames.DEAL) >= 0);
  }

  /** Reads the calls, and returns the dealer, whom the auction gives if no tag does. */
  private @Nullable Seat auction(@Nullable Seat dealer, boolean keepText) {
    int tag = values.tag(TagNames.AUCTION);
    if (tag < 0) {
      return dealer;
    }
    Seat named = seat(TagNames.AUCTION);
    Seat first = named == null ? dealer : named;
    section.open(tag, keepText);
    if (first == null) {
      if (section.peek() != Section.END) {
        faults.unread(lexer.line(tag), "nothing tells who makes the first call");
      }
      return null;
    }
    auction.read(first);
    Auction calls = referee.bidding().auction();
    if (calls.size() > 0 && dealer != null && dealer != calls.dealer()) {
      faults.odd(
          lexer.line(tag),
          calls.dealer().title() + " calls first, but " + dealer.title() + " dealt");
    }
    return dealer == null && calls.size() > 0 ? calls.dealer() : dealer;
  }

  private void contract() {
    Seat declarer = seat(TagNames.DECLARER);
    Contract stated = lookUp(TagNames.CONTRACT, Vocabulary.CONTRACTS);
    if (stated == null && isGiven(TagNames.CONTRACT)) {
      Call strainAlone = Call.parse("1" + text(TagNames.CONTRACT));
      if (strainAlone != null) {
        referee.ending(strainAlone.strain(), declarer);
        return;
      }
      unreadable(TagNames.CONTRACT);
    }
    if (referee.bidding().isSettled()) {
      compareWithAuction(stated, declarer);
    } else if (declarer == null && stated != null && !referee.isEnding()) {
      Seat leader = lookUp(TagNames.PLAY, Vocabulary.SEATS);
      declarer = leader == null ? null : leader.plus(-1);
    }
    referee.contract(stated, declarer);
  }

  private void compareWithAuction(@Nullable Contract stated, @Nullable Seat declarer) {
    Contract bid = referee.bidding().auction().contract();
    boolean sameBid =
        stated == null || stated.level() == bid.level() && stated.strain() == bid.strain();
    if (stated != null && (!sameBid || stated.doubling() != bid.doubling())) {
      faults.odd(
          line(TagNames.CONTRACT),
          "the contract is " + stated + ", but the auction ends in " + bid);
    }
    Seat bidder = referee.bidding().auction().declarer();
    if (sameBid
        && declarer != null
        && bidder != null
        && declarer != bidder
        && !isMarked(TagNames.DECLARER)) {
      otherDeclarer(declarer, bidder);
    }
  }

  /** Archives drop the passes before the opening bid. The lead then sides with the Declarer tag. */
  private void otherDeclarer(Seat declarer, Seat bidder) {
    Seat leader = lookUp(TagNames.PLAY, Vocabulary.SEATS);
    boolean confirmed =
        leader == null ? declarer.side() != bidder.side() : leader == declarer.next();
    if (confirmed && referee.bidding().restorePasses(declarer.ordinal() - bidder.ordinal() & 3)) {
      faults.odd(
          line(TagNames.AUCTION),
          "the auction fits the declarer only with passes before it; they are put back");
    } else {
      faults.odd(
          line(TagNames.DECLARER),
          declarer.title() + " is declarer, but by the auction it is " + bidder.title());
    }
  }

  private void play(boolean keepText) {
    int tag = values.tag(TagNames.PLAY);
    if (tag < 0) {
      return;
    }
    Seat named = seat(TagNames.PLAY);
    Seat declarer = referee.declarer();
    Seat leader = declarer == null || named != null && referee.isEnding() ? named : declarer.next();
    section.open(tag, keepText);
    if (leader != null) {
      play.read(named == null ? leader : named, leader, keepText);
      if (referee.strain() == null && referee.cardplay().cards() > 0) {
        faults.unread(lexer.line(tag), "there is no contract, so the play cannot be followed");
      }
    } else if (section.peek() > '*') {
      faults.unread(lexer.line(tag), "nothing tells who leads");
    }
  }

  private void result() {
    Integer plain = lookUp(TagNames.RESULT, Vocabulary.TRICKS);
    int tricks = plain == null ? -1 : plain;
    if (plain == null && isGiven(TagNames.RESULT)) {
      tricks = writtenResult(Wording.typed(text(TagNames.RESULT)).replace("^", "").trim());
    }
    referee.result(tricks, isMarked(TagNames.RESULT), line(TagNames.RESULT));
  }

  private int writtenResult(String text) {
    Seat declarer = referee.declarer();

    int tricks = Tricks.parse(text, referee.contract());
    if (text.startsWith("NS") || text.startsWith("EW")) {
      if (declarer == null) {
        return -1;
      }
      int ours = tricksOf(declarer.side(), text);
      int theirs = tricksOf(declarer.side().opponents(), text);
      tricks = ours >= 0 || theirs < 0 ? ours : referee.length() - theirs;
    } else if (Tricks.number(text) > Deal.TRICKS) {
      faults.illegal(line(TagNames.RESULT), "the result gives declarer " + text + " tricks");
      return -1;
    }
    if (tricks < 0) {
      unreadable(TagNames.RESULT);
    }
    return tricks;
  }

  private static int tricksOf(Side side, String result) {
    int at = result.indexOf(side.letters());
    return at < 0 ? -1 : Tricks.parse(result.substring(at + 2).trim().split(" ")[0], null);
  }

  /** Replays the game and gathers its text. */
  Board board() {
    List<String> introduction = new ArrayList<>();
    if (!lexer.isOversized()) {
      section.open(-1, true);
      section.rest(introduction);
    }
    replay(true);
    List<Tag> tags = lexer.isOversized() ? List.of() : tags();
    return referee.board(tags, introduction, section.takeDirectives());
  }

  private List<Tag> tags() {
    List<Tag> tags = new ArrayList<>();
    for (int tag = 0; tag < lexer.tags(); tag++) {
      int id = lexer.id(tag);
      boolean first = values.tag(id) == tag;
      String value = first ? values.text(id, decoder) : lexer.value(tag, decoder);
      section.open(tag, true);
      if (first && (id == TagNames.AUCTION || id == TagNames.PLAY)) {
        List<String> comments = (id == TagNames.PLAY ? onCards : onCalls).unattached();
        tags.add(new Tag(lexer.name(tag), value, section.written(), comments));
      } else {
        List<String> comments = new ArrayList<>();
        tags.add(new Tag(lexer.name(tag), value, section.rest(comments), comments));
      }
    }
    for (int id = 0; id < lexer.names().size(); id++) {
      if (values.tag(id) < 0 && values.has(id)) {
        tags.add(Tag.of(lexer.names().name(id), values.text(id, decoder)));
      }
    }
    return tags;
  }
}
