package org.kibitz.notation.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;

/** Sorts rows by a column. Blanks come last either way, and equal cells keep the file's order. */
public final class RowOrder {
  /** Wide enough that one pass, with no array but its result, nearly always does. */
  private static final int DIGIT_BITS = 20;

  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private final GameTable table;
  private final int column;

  /** The place of each distinct text in the order, from 1; 0 for a blank. */
  private int[] ranks = {};

  /** An order that remembers its ranking of texts between sorts. */
  public RowOrder(GameTable table, int column) {
    this.table = table;
    this.column = column;
  }

  /** Ranks the column's texts so far, which is most of the work of a first sort. */
  public synchronized void prepare() {
    if (!table.isNumeric(column) && ranks.length != table.pools[column].size()) {
      rank(table.pools[column]);
    }
  }

  /** A sorted copy of the first so many of some rows, which are in the file's order. */
  public synchronized int[] sort(int[] rows, int count, boolean descending) {
    prepare();
    IntColumn cells = table.cells[column];
    int[] ranked = ranks;
    IntUnaryOperator value = table.isNumeric(column) ? cells::get : row -> ranked[cells.get(row)];
    int highest = Arrays.stream(rows, 0, count).map(value).max().orElse(0);
    IntUnaryOperator key =
        row -> {
          int own = value.applyAsInt(row);
          return own == 0 ? highest : descending ? highest - own : own - 1;
        };
    int[] sorted = distribute(rows, count, key, 0, highest);
    return highest <= DIGIT_MASK ? sorted : distribute(sorted, count, key, DIGIT_BITS, highest);
  }

  /** One pass of a radix sort, which takes a million rows in a fraction of a comparison sort. */
  private static int[] distribute(
      int[] rows, int count, IntUnaryOperator key, int shift, int highest) {
    int[] starts = new int[Math.min(highest >>> shift, DIGIT_MASK) + 2];
    for (int i = 0; i < count; i++) {
      starts[(key.applyAsInt(rows[i]) >>> shift & DIGIT_MASK) + 1]++;
    }
    for (int digit = 1; digit < starts.length; digit++) {
      starts[digit] += starts[digit - 1];
    }
    int[] sorted = new int[count];
    for (int i = 0; i < count; i++) {
      sorted[starts[key.applyAsInt(rows[i]) >>> shift & DIGIT_MASK]++] = rows[i];
    }
    return sorted;
  }

  private void rank(TextPool pool) {
    boolean dates = table.columns().get(column).type() == Column.Type.DATE;
    record Entry(int id, String key) {}
    var entries = new ArrayList<Entry>();
    ranks = new int[pool.size()];
    for (int id = 1; id < ranks.length; id++) {
      String key = dates ? dateKey(pool.text(id)) : Folding.sortKey(pool.text(id));
      if (!key.isEmpty()) {
        entries.add(new Entry(id, key));
      }
    }
    entries.sort(Comparator.comparing(Entry::key));
    int rank = 0;
    String previous = "";
    for (Entry entry : entries) {
      rank += entry.key().equals(previous) ? 0 : 1;
      ranks[entry.id()] = rank;
      previous = entry.key();
    }
  }

  private static String dateKey(String text) {
    int day = Dates.day(text);
    return day == 0 ? "" : Integer.toString(day);
  }
}
