package org.kibitz.bridge.diagram;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Irregularity;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.bridge.solver.analysis.Par;

/** The lines of text that go with a board in every front end. */
public final class Captions {
  private Captions() {}

  /** The parts that are not empty. */
  static String join(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }

  /** The parts that are not empty, with dots between. */
  public static String dotted(String... parts) {
    return join(" · ", parts);
  }

  /** The pairs and the result; for a hand record, the board's number. */
  public static String title(Board board) {
    String match = match(board);
    return !match.isEmpty() ? match : number(board).isEmpty() ? "Deal" : number(board);
  }

  private static String match(Board board) {
    String pairs = join(" – ", board.pair(Side.NORTH_SOUTH), board.pair(Side.EAST_WEST));
    String result = board.outcome().resultText();
    return join("  ", pairs, result.isEmpty() ? board.outcome().contractText() : result);
  }

  /** {@code Board 7}, or empty. */
  public static String number(Board board) {
    return board.tag("Board").isEmpty() ? "" : "Board " + board.tag("Board");
  }

  /** The board and room, the teams, and the event, place and date. */
  public static List<String> occasion(Board board) {
    String room = board.tag("Room");
    boolean named = "open".equalsIgnoreCase(room) || "closed".equalsIgnoreCase(room);
    return Stream.of(
            dotted(
                match(board).isEmpty() ? "" : number(board),
                named ? room + " room" : "",
                join(" – ", board.tag("HomeTeam"), board.tag("VisitTeam")),
                board.tag("Description")),
            dotted(board.tag("Event"), board.tag("Stage"), board.tag("Site"), board.tag("Date")))
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** {@code Contract 1NT by S}, {@code Passed out}, or empty. */
  public static String contract(Board board) {
    String text = board.outcome().contractText();
    return text.isEmpty()
        ? ""
        : board.outcome().isPassedOut() ? "Passed out" : "Contract " + text.replace(" ", " by ");
  }

  /** {@code Dealer S · Vulnerable None}, as far as they are known. */
  public static String conditions(Board board) {
    return dotted(dealer(board), vulnerable(board));
  }

  static String dealer(Board board) {
    Seat dealer = board.dealer();
    return dealer == null ? "" : "Dealer " + dealer.letter();
  }

  static String vulnerable(Board board) {
    Vulnerability vulnerability = board.vulnerability();
    return vulnerability == null ? "" : "Vulnerable " + vulnerability;
  }

  /** {@code Tricks: North–South 3 · East–West 2}. */
  public static String tricks(Position position) {
    return "Tricks: "
        + dotted(tricks(position, Side.NORTH_SOUTH), tricks(position, Side.EAST_WEST));
  }

  static String tricks(Position position, Side side) {
    return side.title() + " " + position.tricksWon(side);
  }

  /** {@code 3NT N +1 · NS +430}, or as much of it as is known. */
  public static String result(Board board) {
    Integer score = board.score();
    boolean scored = score != null && !board.outcome().isPassedOut();
    return dotted(
        board.outcome().resultText(), score != null && scored ? "NS " + Wording.signed(score) : "");
  }

  /** {@code Par NS +420}. */
  static String par(Par par) {
    return par.contracts().isEmpty() ? "Par 0" : "Par NS " + Wording.signed(par.score());
  }

  /** A call as a player reads it, with its judgement. */
  public static String call(MadeCall made) {
    return made.irregularity() == Irregularity.SKIPPED_TURN
        ? "–"
        : made.call().symbol() + made.remarks().suffix();
  }

  /** Whether a call is written in red. */
  public static boolean isRed(Call call) {
    Suit trumps = call.strain().trumps();
    return trumps != null && trumps.isRed();
  }

  /** The auction's column of a seat, from 0: West comes first. */
  public static int column(Seat seat) {
    return seat.next().ordinal();
  }
}
