package org.kibitz.notation.table;

import java.util.ArrayList;
import java.util.Comparator;

/** Sorts rows by a column. Blanks come last either way, and equal cells keep the file's order. */
public final class RowOrder {
  private static final int DIGIT_BITS = 11;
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

  /** A sorted copy of rows that are in the file's order. */
  public synchronized int[] sort(int[] rows, boolean descending) {
    prepare();
    boolean numeric = table.isNumeric(column);
    IntColumn cells = table.cells[column];
    int[] keys = new int[rows.length];
    int highest = 0;
    for (int i = 0; i < rows.length; i++) {
      int cell = cells.get(rows[i]);
      keys[i] = numeric ? cell : ranks[cell];
      highest = Math.max(highest, keys[i]);
    }
    long[] keyed = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      int key = keys[i] == 0 ? highest : descending ? highest - keys[i] : keys[i] - 1;
      keyed[i] = (long) key << Integer.SIZE | rows[i];
    }
    for (int shift = 0; (long) highest >>> shift != 0; shift += DIGIT_BITS) {
      keyed = distribute(keyed, Integer.SIZE + shift);
    }
    for (int i = 0; i < rows.length; i++) {
      keys[i] = (int) keyed[i];
    }
    return keys;
  }

  /** One pass of a radix sort, which takes a million rows in a fraction of a comparison sort. */
  private static long[] distribute(long[] keyed, int shift) {
    int[] starts = new int[DIGIT_MASK + 2];
    for (long entry : keyed) {
      starts[((int) (entry >>> shift) & DIGIT_MASK) + 1]++;
    }
    for (int digit = 1; digit < starts.length; digit++) {
      starts[digit] += starts[digit - 1];
    }
    long[] sorted = new long[keyed.length];
    for (long entry : keyed) {
      sorted[starts[(int) (entry >>> shift) & DIGIT_MASK]++] = entry;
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
