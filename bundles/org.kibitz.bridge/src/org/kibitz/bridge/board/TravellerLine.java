package org.kibitz.bridge.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.rules.Wording;

/**
 * One table's result on a board's traveller, which PBN calls its ScoreTable.
 *
 * @param northSouth the pair's number, else its names
 * @param score North–South's points; null if unknown or artificial
 * @param cells the whole row by column name, without its empty cells
 */
public record TravellerLine(
    String northSouth,
    String eastWest,
    Outcome outcome,
    @Nullable Integer score,
    Map<String, String> cells) {

  /** The name of a traveller's tag. */
  public static final String TAG = "ScoreTable";

  /** The lines of a board's traveller; none if it has no traveller. */
  public static List<TravellerLine> of(Board board) {
    Tag tag = board.findTag(TAG);
    List<TravellerLine> lines = new ArrayList<>();
    if (tag != null) {
      Table table = Table.of(tag);
      for (List<String> row : table.rows()) {
        lines.add(of(table.cells(row), board.vulnerability()));
      }
    }
    return lines;
  }

  private static TravellerLine of(Map<String, String> cells, @Nullable Vulnerability vulnerable) {
    Outcome outcome =
        outcome(
            cells.getOrDefault("Contract", ""),
            cells.getOrDefault("Declarer", ""),
            cells.getOrDefault("Result", ""));
    String northSouth = cells.getOrDefault("Score_NS", "");
    String eastWest = cells.getOrDefault("Score_EW", "");
    Integer score = number(northSouth);
    Integer theirs = number(eastWest);
    if (theirs != null && (score == null || score == 0)) {
      score = -theirs;
    } else if (northSouth.isEmpty() && eastWest.isEmpty()) {
      score = outcome.score(vulnerable);
    }
    return new TravellerLine(pair(cells, "NS"), pair(cells, "EW"), outcome, score, cells);
  }

  /** What a row's cells of these names say. */
  public static Outcome outcome(String contract, String declarer, String result) {
    Contract bid = Contract.parse(contract);
    Seat seat = declarer.isEmpty() ? null : Seat.ofLetter(declarer.charAt(0));
    return bid == null ? Outcome.UNKNOWN : Outcome.of(bid, seat, Tricks.parse(result, bid));
  }

  private static String pair(Map<String, String> cells, String side) {
    return cells.getOrDefault("PairId_" + side, cells.getOrDefault("Names_" + side, ""));
  }

  private static @Nullable Integer number(String text) {
    boolean negative = text.startsWith("-");
    int size = Tricks.number(negative || text.startsWith("+") ? text.substring(1) : text);
    return size < 0 ? null : negative ? -size : size;
  }

  /** The names of a side's pair, or empty. */
  public String names(Side side) {
    return cells.getOrDefault("Names_" + side.letters(), "");
  }

  /** North–South's points, or what the director wrote in their place. */
  public String scoreText() {
    Integer points = score;
    return points == null ? cells.getOrDefault("Score_NS", "") : Wording.signed(points);
  }

  /** A side's pair: its number, else its names. */
  public String pair(Side side) {
    return side == Side.NORTH_SOUTH ? northSouth : eastWest;
  }
}
