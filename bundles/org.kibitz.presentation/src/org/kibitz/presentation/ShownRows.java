package org.kibitz.presentation;

import java.text.NumberFormat;
import java.util.Locale;
import java.util.Objects;

/** The rows of a table that passed its filters, in their order, at one moment. Immutable. */
public final class ShownRows {
  /** No rows of none. */
  public static final ShownRows NONE = new ShownRows(new int[0], 0, 0);

  private final int[] rows;
  private final int size;
  private final int total;

  ShownRows(int[] rows, int size, int total) {
    this.rows = rows;
    this.size = size;
    this.total = total;
  }

  /** None of the same table's rows. */
  public ShownRows none() {
    return new ShownRows(rows, 0, total);
  }

  /** How many are shown. */
  public int size() {
    return size;
  }

  /** How many rows the table had. */
  public int total() {
    return total;
  }

  /** The table's row at a place among those shown. */
  public int row(int index) {
    return rows[Objects.checkIndex(index, size)];
  }

  /** The place of a table's row among those shown, or -1. */
  public int indexOf(int row) {
    for (int index = 0; index < size; index++) {
      if (rows[index] == row) {
        return index;
      }
    }
    return -1;
  }

  /** The counts in words: {@code 12 of 1,900 games}. */
  public String describe() {
    return describe(size, total, "game");
  }

  /** The same for any things, given by their name in the singular. */
  public static String describe(int shown, int total, String thing) {
    var format = NumberFormat.getIntegerInstance(Locale.ROOT);
    String all = format.format(total) + " " + thing + (total == 1 ? "" : "s");
    return shown == total ? all : format.format(shown) + " of " + all;
  }
}
