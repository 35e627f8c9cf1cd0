package org.kibitz.ui.bridge;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.notation.io.Progress;

/** The double-dummy tables worked out so far. Any thread may use it. */
final class SolvedTables {
  /** Several times the deals of the longest session; beyond it all are forgotten. */
  private static final int MAX_TABLES = 20_000;

  private final Map<Deal, TrickTable> tables = new ConcurrentHashMap<>();

  Optional<TrickTable> known(Deal deal) {
    return Optional.ofNullable(tables.get(deal));
  }

  /** The table of a deal with all hands known, solved on this thread if need be. */
  TrickTable solve(Deal deal, Progress progress) {
    TrickTable table = known(deal).orElseGet(() -> solver(progress).table(deal));
    if (tables.size() >= MAX_TABLES) {
      tables.clear();
    }
    tables.put(deal, table);
    return table;
  }

  private static Solver solver(Progress progress) {
    var solver = new Solver();
    solver.cancelWhen(progress::isCancelled);
    return solver;
  }
}
