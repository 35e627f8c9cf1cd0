package org.kibitz.ui.bridge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.swt.widgets.Composite;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.TravellerLine;
import org.kibitz.bridge.read.Letters;
import org.kibitz.bridge.review.Session;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Scoring;
import org.kibitz.bridge.rules.Side;
import org.kibitz.notation.Game;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.Latest;
import org.kibitz.ui.Signal;
import org.kibitz.ui.widgets.Swt;

/** The tab with every table's result on the board, best for North–South first. */
final class TravellerSheet {
  private static final List<String> HEADINGS =
      List.of("NS", "EW", "Result", "Lead", "#Score", "#NS %");

  private TravellerSheet() {}

  static void install(BoardSite site) {
    Composite tab = site.addTab("Traveller");
    var view = new SheetView(tab, site.desk(), "Traveller");
    var work = new Latest(tab, "Read traveller");
    var board = new Signal<Optional<Game>>(Optional.empty());
    site.cursor().follow(tab, at -> board.set(at.map(Cursor::game)));
    board.follow(
        tab,
        game ->
            work.start(
                _ -> game.map(deal -> of(((BridgeGame) deal).board())).orElse(Sheet.saying("")),
                sheet -> view.show(sheet, -1),
                site.desk()::say));
  }

  private static Sheet of(Board board) {
    List<TravellerLine> lines = new ArrayList<>(TravellerLine.of(board));
    if (lines.isEmpty()) {
      return Sheet.saying("This board has no traveller.");
    }
    lines.sort(Comparator.comparing(TravellerSheet::points).reversed());
    List<Integer> scores =
        lines.stream().filter(line -> line.score() != null).map(TravellerSheet::points).toList();
    List<List<String>> rows = new ArrayList<>();
    for (TravellerLine line : lines) {
      int lead = Letters.card(line.cells().getOrDefault("Lead", ""));
      String result = line.outcome().resultText();
      boolean compared = rows.size() < scores.size() && scores.size() > 1;
      rows.add(
          List.of(
              pair(line, Side.NORTH_SOUTH),
              pair(line, Side.EAST_WEST),
              result.isEmpty() ? line.outcome().contractText() : result,
              lead < 0 ? "" : Card.ofIndex(lead).symbol(),
              line.scoreText(),
              compared
                  ? Sheet.percent(
                      OptionalDouble.of(
                          Scoring.percentage(
                              scores.get(rows.size()), Session.allBut(scores, rows.size()))))
                  : ""));
    }
    return Sheet.of(HEADINGS, rows, List.of(), Swt.count(rows.size(), "table"));
  }

  /** An artificial score sorts last. */
  private static int points(TravellerLine line) {
    Integer score = line.score();
    return score == null ? Integer.MIN_VALUE : score;
  }

  private static String pair(TravellerLine line, Side side) {
    return line.names(side).isEmpty() ? line.pair(side) : line.names(side);
  }
}
