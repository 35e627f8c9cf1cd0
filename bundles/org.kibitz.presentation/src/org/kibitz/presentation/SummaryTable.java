package org.kibitz.presentation;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.index.Summary;

/** A search's summary as a table of text, with a column for each share in place of a bar. */
public record SummaryTable(Summary summary) {
  /** The headings of the cells, and then of the shares. */
  public List<String> headings() {
    var shares = summary.shares().stream().map(Summary.Share::label);
    return Stream.concat(summary.headings().stream(), shares).toList();
  }

  /** The headings and then each row, as lines of equal width; nothing if there are no rows. */
  public List<String> text() {
    var rows =
        new ArrayList<List<String>>(summary.rows().isEmpty() ? List.of() : List.of(headings()));
    for (Summary.Row row : summary.rows()) {
      var shares = IntStream.range(0, row.counts().size()).mapToObj(row::percent);
      rows.add(Stream.concat(row.cells().stream(), shares).toList());
    }
    int[] widths = new int[headings().size()];
    for (List<String> cells : rows) {
      for (int column = 0; column < cells.size(); column++) {
        widths[column] = Math.max(widths[column], TextWidth.of(cells.get(column)));
      }
    }
    return rows.stream().map(cells -> line(cells, widths)).toList();
  }

  private static String line(List<String> cells, int[] widths) {
    var line = new StringJoiner("  ");
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      String padding = TextWidth.padding(cell, widths[column]);
      line.add(column == 0 ? cell + padding : padding + cell);
    }
    return line.toString();
  }
}
