package org.kibitz.ui.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.review.MatchLine;
import org.kibitz.bridge.review.PairLine;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.study.Study;
import org.kibitz.ui.widgets.Swt;

/** Words a pair's session, or a match, as a sheet. */
final class ReviewSheets {
  private static final List<String> OF_A_PAIR =
      List.of("#Bd", "Result", "#Score", "#MP %", "#v field", "#Par", "#v par", "Against");

  private static final String PENDING = "…";

  private ReviewSheets() {}

  /** A pair's boards, with par as far as it is known. Comparisons marked "v" are in IMPs. */
  static Sheet ofPair(List<PairLine> lines, SolvedTables tables) {
    List<List<String>> rows = new ArrayList<>();
    List<Integer> againstPar = new ArrayList<>();
    boolean atImps = lines.getFirst().board().tag("Scoring").matches("(?i).*(IMP|Butler).*");
    for (PairLine line : lines) {
      Optional<Integer> par =
          tables.known(line.board().deal()).flatMap(table -> parScore(line.board(), table));
      par.map(line::impsAgainst).ifPresent(againstPar::add);
      String pending =
          line.board().deal().isComplete() && line.board().vulnerability() != null ? PENDING : "";
      rows.add(
          List.of(
              line.board().tag("Board"),
              line.result().outcome().resultText(),
              Wording.signed(line.score()),
              atImps ? "" : Sheet.percent(line.percentage()),
              atImps ? Sheet.imps(line.crossImps()) : "",
              par.map(score -> Wording.signed(line.side().signed(score))).orElse(pending),
              par.map(score -> Wording.signed(line.impsAgainst(score))).orElse(pending),
              line.result().pair(line.side().opponents())));
    }
    List<String> summary = new ArrayList<>(List.of(Swt.count(lines.size(), "board")));
    OptionalDouble mean =
        lines.stream().flatMapToDouble(line -> line.percentage().stream()).average();
    if (mean.isPresent()) {
      double imps = lines.stream().flatMapToDouble(line -> line.crossImps().stream()).sum();
      summary.add(Sheet.percent(mean) + "%");
      summary.add(Sheet.imps(OptionalDouble.of(imps)) + " IMPs v field");
    }
    if (!againstPar.isEmpty() && rows.stream().noneMatch(row -> row.contains(PENDING))) {
      summary.add(
          Wording.signed(againstPar.stream().mapToInt(Integer::intValue).sum()) + " IMPs v par");
    }
    return Sheet.of(
        OF_A_PAIR,
        rows,
        lines.stream().map(line -> line.result().row()).toList(),
        String.join(" · ", summary));
  }

  private static Optional<Integer> parScore(Board board, TrickTable table) {
    Par par = Study.par(board, table);
    return par == null ? Optional.empty() : Optional.of(par.score());
  }

  /** Both rooms of each board, with North–South's scores and the IMPs of whichever team gained. */
  static Sheet ofMatch(List<MatchLine> lines) {
    List<List<String>> rows = new ArrayList<>();
    int home = 0;
    int visitors = 0;
    for (MatchLine line : lines) {
      home += Math.max(line.imps(), 0);
      visitors += Math.max(-line.imps(), 0);
      rows.add(
          List.of(
              line.board().tag("Board"),
              Wording.signed(line.imps()),
              line.open().outcome().resultText(),
              Wording.signed(line.open().score()),
              line.closed().outcome().resultText(),
              Wording.signed(line.closed().score())));
    }
    Board first = lines.getFirst().board();
    String homeTeam =
        first.tag("HomeTeam").isEmpty() ? "Open room North–South" : first.tag("HomeTeam");
    String visitTeam = first.tag("VisitTeam").isEmpty() ? "East–West" : first.tag("VisitTeam");
    return Sheet.of(
        List.of("#Bd", "#IMPs", "Open", "#NS", "Closed", "#NS"),
        rows,
        lines.stream().map(line -> line.open().row()).toList(),
        Swt.count(lines.size(), "board")
            + " · "
            + homeTeam
            + " "
            + home
            + " – "
            + visitors
            + " "
            + visitTeam);
  }
}
