package org.kibitz.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.notation.index.Summary;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.TableModel;
import org.kibitz.search.Found;
import org.kibitz.search.Hits;

/** Prints the answer to a search: its games, their number, or their summary. */
record FoundPrinter(Console console, Arguments arguments) {
  void print(Found found) throws IOException {
    if (arguments.has("count")) {
      if (arguments.has("json")) {
        console.json(Map.of("count", found.count()));
      } else {
        console.line(Long.toString(found.count()));
      }
    } else if (arguments.has("summary")) {
      summary(found);
    } else {
      games(found);
    }
  }

  private void games(Found found) throws IOException {
    var listings = new ArrayList<TablePrinter.Listing>();
    for (Hits hits : found.lists()) {
      var model = new TableModel(hits);
      listings.add(new TablePrinter.Listing(model, model.show(Criteria.ALL)));
    }
    new TablePrinter(console).print(listings, arguments);
    if (found.count() == 0 && !arguments.has("json")) {
      console.message("kibitz: found " + found.describe());
    } else if (found.listed() < found.count() && !arguments.has("json")) {
      console.message("kibitz: listed " + found.listed() + "; found " + found.describe());
    }
  }

  private void summary(Found found) throws IOException {
    Summary summary = found.summary();
    var headings = new ArrayList<>(summary.headings());
    summary.shares().forEach(share -> headings.add(share.label()));
    if (arguments.has("json")) {
      for (Summary.Row row : summary.rows()) {
        json(headings, row);
      }
      return;
    }
    console.line(found.describe() + (summary.caption().isEmpty() ? "" : ". " + summary.caption()));
    var lines =
        new ArrayList<List<String>>(summary.rows().isEmpty() ? List.of() : List.of(headings));
    for (Summary.Row row : summary.rows()) {
      var shares = IntStream.range(0, row.counts().size()).mapToObj(row::percent);
      lines.add(Stream.concat(row.cells().stream(), shares).toList());
    }
    for (List<String> cells : lines) {
      var line = new StringBuilder();
      for (int i = 0; i < cells.size(); i++) {
        int column = i;
        int width =
            lines.stream().mapToInt(other -> other.get(column).length()).max().orElseThrow();
        line.append(((i == 0 ? "%-" : "  %") + width + "s").formatted(cells.get(i)));
      }
      console.line(line.toString().stripTrailing());
    }
  }

  private void json(List<String> headings, Summary.Row row) throws IOException {
    try (var line = new JsonLine(console)) {
      int cells = row.cells().size();
      for (int i = 0; i < headings.size(); i++) {
        String text = i < cells ? row.cells().get(i) : row.counts().get(i - cells).toString();
        line.field(
            headings.get(i).toLowerCase(Locale.ROOT),
            i == 0 ? text : text.isEmpty() ? null : new BigDecimal(text));
      }
    }
  }
}
