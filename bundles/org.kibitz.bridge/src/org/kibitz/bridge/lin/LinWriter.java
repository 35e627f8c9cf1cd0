package org.kibitz.bridge.lin;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.board.Play;
import org.kibitz.bridge.board.PlayedCard;
import org.kibitz.bridge.board.Prose;
import org.kibitz.bridge.board.Tricks;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.rules.Vulnerability;

/**
 * Writes boards as LIN, one a line. Only a match's header can hold an event, teams, or a contract
 * that no auction gives, so boards that have those are gathered under one.
 */
public final class LinWriter {
  /** The most board numbers that one header spans. */
  private static final int MAX_MATCH_BOARDS = 128;

  private final Appendable out;
  private final List<Board> match = new ArrayList<>();
  private final Map<Integer, String> results = new HashMap<>();
  private int firstNumber;
  private int lastNumber;
  private boolean headed;

  /** A writer that holds back a match's boards until the match, or {@link #finish}, ends it. */
  public LinWriter(Appendable out) {
    this.out = out;
  }

  /** Adds a board. */
  public void write(Board board) throws IOException {
    int number = Math.max(1, Tricks.number(board.tag("Board")));
    int slot = 2 * (number - firstNumber) + (isClosedRoom(board) ? 1 : 0);
    boolean fits = slot >= 0 && slot / 2 < MAX_MATCH_BOARDS && !results.containsKey(slot);
    if (!match.isEmpty() && !(fits && header(board).equals(header(match.get(0))))) {
      finish();
    }
    if (match.isEmpty()) {
      firstNumber = number;
      lastNumber = number;
      slot = isClosedRoom(board) ? 1 : 0;
    }
    lastNumber = Math.max(lastNumber, number);

    String listed = board.tag(Board.LISTED_RESULT);
    results.put(slot, listed.isEmpty() ? ListedResult.write(board.outcome()) : field(listed));
    match.add(board);
  }

  /** Writes the boards held back. */
  public void finish() throws IOException {
    for (Board board : match) {
      // Once there has been a header, only another keeps later boards out of its match.
      headed |= !String.join("", header(board)).isEmpty() || needsListing(board);
    }
    if (headed && !match.isEmpty()) {
      List<String> header = header(match.get(0));
      header.set(Match.FIRST_BOARD, String.valueOf(firstNumber));
      header.set(Match.FIRST_BOARD + 1, String.valueOf(lastNumber));
      List<String> listed = new ArrayList<>();
      for (int slot = 0; slot < 2 * (lastNumber - firstNumber + 1); slot++) {
        listed.add(results.getOrDefault(slot, ""));
      }
      out.append("vg|" + String.join(",", header) + "|\nrs|" + String.join(",", listed) + "|\n");
    }
    for (Board board : match) {
      out.append(line(board, headed || !board.tag("Room").isEmpty())).append('\n');
    }
    match.clear();
    results.clear();
  }

  private static boolean isClosedRoom(Board board) {
    return "closed".equalsIgnoreCase(board.tag("Room"));
  }

  private static boolean needsListing(Board board) {
    return board.outcome().contract() != null && !board.isFullyBid();
  }

  private static List<String> header(Board board) {
    List<String> header = new ArrayList<>();
    for (String tag : Match.TAGS) {
      header.add(field(board.tag(tag)));
    }
    if (!String.join("", header).isEmpty()) {
      for (Map.Entry<String, String> scoring : Match.SCORINGS.entrySet()) {
        if (board.tag("Scoring").startsWith(scoring.getValue())) {
          header.set(Match.SCORING, scoring.getKey());
        }
      }
    }
    return header;
  }

  /** One board by itself, as a handviewer link carries it. */
  public static String line(Board board) {
    return line(board, false);
  }

  private static String line(Board board, boolean inMatch) {
    StringBuilder line = new StringBuilder();
    int number = Tricks.number(board.tag("Board"));
    if (inMatch) {
      pair(line, "qx", (isClosedRoom(board) ? "c" : "o") + Math.max(1, number));
    }
    List<String> names = new ArrayList<>();
    List<String> hands = new ArrayList<>();
    for (Seat seat : Keys.SEATS) {
      names.add(field(board.player(seat)));
      hands.add(hand(board.deal().hand(seat)));
    }
    pair(line, "pn", String.join(",", names));
    Seat dealer = board.calls().isEmpty() ? board.dealer() : board.calls().get(0).seat();
    pair(line, "st", "");
    pair(
        line,
        "md",
        (dealer == null ? 0 : Keys.SEATS.indexOf(dealer) + 1) + String.join(",", hands));
    pair(line, "rh", "");
    pair(line, "ah", number > 0 ? "Board " + number : board.tag("Description"));
    Vulnerability vulnerability = board.vulnerability();
    if (vulnerability != null) {
      pair(line, "sv", String.valueOf("oneb".charAt(vulnerability.ordinal())));
    }
    comments(line, board.commentary());
    calls(line, board);
    cards(line, board);
    return line.append("pg||").toString();
  }

  private static String hand(long cards) {
    StringBuilder hand = new StringBuilder();
    for (Suit suit : cards == 0 ? List.<Suit>of() : Suit.ALL) {
      hand.append(suit.letter()).append(Cards.ranks(cards, suit));
    }
    return hand.toString();
  }

  private static void calls(StringBuilder line, Board board) {
    for (MadeCall made : board.calls()) {
      Call call = made.call();
      String text =
          call.isBid()
              ? call.toString().substring(0, 2)
              : call == Call.PASS ? "p" : call == Call.DOUBLE ? "d" : "r";
      pair(line, "mb", made.remarks().alert() ? text + "!" : text);
      if (!made.remarks().note().isEmpty()) {
        pair(line, "an", Prose.withEscapes(made.remarks().note(), '!'));
      }
      comments(line, made.remarks().comments());
    }
  }

  /** LIN has no mark for an unknown card or a lead out of turn, so the play stops before one. */
  private static void cards(StringBuilder line, Board board) {
    Play play = board.play();
    int count = 0;
    for (PlayedCard played : play.cards().subList(0, play.playable())) {
      boolean wrongLeader = count == 0 && played.seat().plus(-1) != board.outcome().declarer();
      if (wrongLeader || played.irregularity() == Irregularity.LEAD_OUT_OF_TURN) {
        break;
      }
      if (count++ % Trick.SIZE == 0) {
        pair(line, "pg", "");
      }
      pair(line, "pc", played.card().toString());
      if (!played.remarks().note().isEmpty()) {
        comments(line, List.of(played.remarks().note()));
      }
      comments(line, played.remarks().comments());
    }
    Integer tricks = board.outcome().tricks();
    if (tricks != null
        && (count < Deal.TRICKS * Trick.SIZE
            || !board.isSound()
            || board.tag("Result").startsWith("^"))) {
      pair(line, "mc", tricks.toString());
    }
  }

  private static void comments(StringBuilder line, List<String> comments) {
    for (String comment : comments) {
      pair(line, "nt", Prose.withEscapes(comment.trim(), '!'));
    }
  }

  /** LIN has no escapes, so a bar in a value and a comma in a field give way to look-alikes. */
  private static void pair(StringBuilder line, String key, String value) {
    line.append(key).append('|').append(value.replace('|', '¦').replace('\n', ' ')).append('|');
  }

  private static String field(String text) {
    return text.replace(',', ';').replace('|', '¦');
  }
}
