package org.kibitz.cli;

import java.util.List;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.analysis.Analyst;
import org.kibitz.bridge.solver.analysis.CardValue;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.study.Study;

/**
 * All that is worked out for one deal.
 *
 * @param alternatives for each of the trace's mistakes, the values of the legal cards
 */
record Review(PlayTrace trace, List<CardValue> leads, List<List<CardValue>> alternatives) {
  static Review of(Board board, Solver solver, boolean inDetail) {
    PlayTrace trace = Study.trace(board, solver);
    if (!inDetail) {
      return new Review(trace, List.of(), List.of());
    }
    var analyst = new Analyst(solver, trace.declarer());
    return new Review(
        trace,
        analyst.values(Study.start(board)),
        trace.mistakes().stream().map(mistake -> analyst.values(mistake.position())).toList());
  }
}
