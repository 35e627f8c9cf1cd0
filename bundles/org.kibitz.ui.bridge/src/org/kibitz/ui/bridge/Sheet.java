package org.kibitz.ui.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.kibitz.notation.table.Column;

/**
 * A finished table of text, with a line that sums it up.
 *
 * @param rows each with a cell for every column
 * @param games for each row, the row of the list of games that it opens
 */
record Sheet(List<Column> columns, List<List<String>> rows, List<Integer> games, String summary) {
  private static final int MAX_WIDTH = 28;

  /** A sheet that only says why there is nothing to show. */
  static Sheet saying(String message) {
    return new Sheet(List.of(), List.of(), List.of(), message);
  }

  /** A sheet without its empty columns. A heading that starts with {@code #} is set right. */
  static Sheet of(
      List<String> headings, List<List<String>> rows, List<Integer> games, String summary) {
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < headings.size(); index++) {
      int place = index;
      int width = rows.stream().mapToInt(row -> row.get(place).length()).max().orElse(0);
      String heading = headings.get(index).replace("#", "");
      Column.Type type =
          headings.get(index).startsWith("#") ? Column.Type.NUMBER : Column.Type.TEXT;
      if (width > 0) {
        columns.add(
            new Column("" + index, heading, type, Math.clamp(width, heading.length(), MAX_WIDTH)));
      }
    }
    return new Sheet(columns, rows, games, summary);
  }

  String cell(int row, Column column) {
    return rows.get(row).get(Integer.parseInt(column.id()));
  }

  static String percent(OptionalDouble percentage) {
    return percentage.isEmpty() ? "" : String.format(Locale.ROOT, "%.1f", percentage.getAsDouble());
  }

  static String imps(OptionalDouble imps) {
    return imps.isEmpty()
        ? ""
        : String.format(Locale.ROOT, "%+.1f", imps.getAsDouble()).replace('-', '−');
  }
}
