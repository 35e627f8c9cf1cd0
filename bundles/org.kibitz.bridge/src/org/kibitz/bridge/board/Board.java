package org.kibitz.bridge.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Auction;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Vulnerability;

/**
 * One deal at one table, as a file records it. Immutable.
 *
 * @param tags in the file's order, then those inherited from earlier boards
 * @param introduction the comments before the first tag, or in LIN before the first call
 * @param directives PBN's {@code %} lines, without that character
 */
public record Board(
    List<Tag> tags,
    Deal deal,
    @Nullable Seat dealer,
    @Nullable Vulnerability vulnerability,
    List<MadeCall> calls,
    Play play,
    Outcome outcome,
    List<String> introduction,
    List<String> directives,
    List<Fault> faults) {

  /** The tag that keeps a vugraph header's result where it differs from the board's own. */
  public static final String LISTED_RESULT = "ListedResult";

  /** The tags that say where and by whom a deal was played, and nothing of how. */
  private static final List<String> TAGS_OF_THE_OCCASION =
      List.of(
          "Event Stage Site Date Board Room HomeTeam VisitTeam West North East South PairNS PairEW"
              .split(" "));

  /** The first tag of a name, or null. */
  public @Nullable Tag findTag(String name) {
    for (Tag tag : tags) {
      if (tag.name().equals(name)) {
        return tag;
      }
    }
    return null;
  }

  /** A tag's value; empty if it is missing or {@code ?}. */
  public String tag(String name) {
    Tag tag = findTag(name);
    return tag == null ? "" : known(tag.value());
  }

  /** A tag value with plain spaces for odd ones, and none outside; empty if it is {@code ?}. */
  public static String known(String value) {
    String spaced = value;
    for (int at = 0; at < spaced.length(); at++) {
      char letter = spaced.charAt(at);
      spaced = letter < ' ' || letter == '\u00A0' ? spaced.replace(letter, ' ') : spaced;
    }
    String trimmed = spaced.trim();
    return "?".equals(trimmed) ? "" : trimmed;
  }

  /** A player's name, or empty. */
  public String player(Seat seat) {
    return tag(seat.title());
  }

  /** A side's two names, else its PairNS or PairEW tag. */
  public String pair(Side side) {
    return pair(side, this::tag);
  }

  /** The same, from any source of tag values. */
  public static String pair(Side side, UnaryOperator<String> tags) {
    String first = tags.apply(side.firstSeat().title());
    String second = tags.apply(side.firstSeat().partner().title());
    if (first.isEmpty() && second.isEmpty()) {
      return tags.apply(side == Side.NORTH_SOUTH ? "PairNS" : "PairEW");
    }
    return first.isEmpty() || second.isEmpty() ? first + second : first + " & " + second;
  }

  /** Whether a seat is known to be vulnerable. */
  public boolean isVulnerable(Seat seat) {
    Vulnerability known = vulnerability;
    return known != null && known.includes(seat);
  }

  /** Whether the Hidden tag keeps a seat's cards from a reader who is to solve a problem. */
  public boolean isHidden(Seat seat) {
    String seats = tag("Hidden").toUpperCase(Locale.ROOT);
    return seats.matches("[NESW ,-]+") && seats.indexOf(seat.letter()) >= 0;
  }

  /** North–South's duplicate score, or null. */
  public @Nullable Integer score() {
    return outcome.score(vulnerability);
  }

  /** Whether the auction is recorded to its end. */
  public boolean isFullyBid() {
    Auction auction = Auction.dealtBy(Seat.NORTH);
    for (MadeCall made : calls) {
      auction = auction.then(made.call());
    }
    return auction.isFinished();
  }

  /** The comments that belong to no call or card. */
  public List<String> commentary() {
    List<String> commentary = new ArrayList<>(introduction);
    for (Tag tag : tags) {
      commentary.addAll(tag.comments());
    }
    return commentary;
  }

  /** Why nothing of the board was read, if it is over a limit; else empty. */
  public String refusal() {
    boolean refused = !faults.isEmpty() && faults.get(0).kind() == Fault.Kind.OVERSIZED;
    return refused ? faults.get(0).message() : "";
  }

  /** Whether nothing was left out in reading and no rule is broken. */
  public boolean isSound() {
    for (Fault fault : faults) {
      if (fault.kind() != Fault.Kind.ODD) {
        return false;
      }
    }
    return true;
  }

  /**
   * The same deal in another contract, with no auction and no card played. An end position takes
   * only the contract's strain.
   */
  public Board inContract(Contract contract, Seat declarer) {
    List<Tag> kept = new ArrayList<>();
    for (String name : TAGS_OF_THE_OCCASION) {
      if (!tag(name).isEmpty()) {
        kept.add(Tag.of(name, tag(name)));
      }
    }
    return new Board(
        kept,
        deal,
        dealer,
        vulnerability,
        List.of(),
        new Play(declarer.next(), List.of(), 0, 0, false),
        new Outcome(deal.isComplete() ? contract : null, contract.strain(), declarer, null, false),
        List.of(),
        List.of(),
        List.of());
  }

  /** The position before the first lead, or null without a strain and a leader. */
  public @Nullable Position start() {
    Strain strain = outcome.strain();
    Seat leader = play.leader();
    return strain == null || leader == null ? null : Position.start(deal, strain, leader);
  }

  /** The start and the position after each playable card; empty if there is no start. */
  public List<Position> positions() {
    List<Position> positions = new ArrayList<>();
    Position position = start();
    if (position != null) {
      for (PlayedCard played : play.cards().subList(0, play.playable())) {
        position = position.turn() == played.seat() ? position : position.ledBy(played.seat());
        positions.add(position);
        position = position.play(played.card());
      }
      positions.add(position);
    }
    return positions;
  }
}
