package org.kibitz.notation.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Tests rows against filters, judging each distinct cell once. For one thread. */
public final class RowFilter implements IntPredicate {
  /** Numbers above this are rare, and are judged each time. */
  private static final int MAX_REMEMBERED_NUMBER = 1 << 16;

  private final GameTable table;
  private final List<Clause> clauses = new ArrayList<>();

  private record Clause(boolean needsAll, CellTest[] cells) {}

  /**
   * Takes what was typed for each filter; blank text keeps every row.
   *
   * @throws IllegalArgumentException if a filter cannot use its text
   */
  public RowFilter(GameTable table, Map<Filter, String> typed) {
    this.table = table;
    typed.forEach((filter, text) -> {
      if (!text.isBlank()) {
        Predicate<String> test = filter.test().apply(text);
        var cells = filter.columns().stream().map(column -> new CellTest(column, test));
        clauses.add(new Clause(filter.needsAll(), cells.toArray(CellTest[]::new)));
      }
    });
  }

  /** Whether nothing was typed. */
  public boolean keepsAll() {
    return clauses.isEmpty();
  }

  @Override
  public boolean test(int row) {
    for (int i = 0; i < clauses.size(); i++) {
      Clause clause = clauses.get(i);
      int passed = 0;
      for (CellTest cell : clause.cells()) {
        passed += cell.passes(row) ? 1 : 0;
      }
      if (passed < (clause.needsAll() ? clause.cells().length : 1)) {
        return false;
      }
    }
    return true;
  }

  private final class CellTest {
    private static final byte PASSES = 1;
    private static final byte FAILS = 2;

    private final int column;
    private final Predicate<String> test;
    private byte[] verdicts = {};

    CellTest(Column column, Predicate<String> test) {
      this.column = table.columns().indexOf(column);
      this.test = test;
    }

    boolean passes(int row) {
      int cell = table.cells[column].get(row);
      if (cell >= verdicts.length) {
        if (cell > MAX_REMEMBERED_NUMBER && table.isNumeric(column)) {
          return test.test(table.textOf(cell, column));
        }
        verdicts = Arrays.copyOf(verdicts, 2 * cell + 1);
      }
      if (verdicts[cell] == 0) {
        verdicts[cell] = test.test(table.textOf(cell, column)) ? PASSES : FAILS;
      }
      return verdicts[cell] == PASSES;
    }
  }
}
