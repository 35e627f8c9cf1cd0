package org.kibitz.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.notation.index.Summary;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.Export;
import org.kibitz.presentation.SafeText;
import org.kibitz.presentation.SummaryTable;
import org.kibitz.presentation.TableModel;
import org.kibitz.search.Found;
import org.kibitz.search.Hits;

/** Prints the answer to a search: its games, their table, their number, or their summary. */
final class FoundPrinter {
  private final Arguments arguments;
  private final Console console;
  private final TablePrinter table;
  private final Optional<Exporter> exporter;

  /** Refuses options that do not go together, before any search is made. */
  FoundPrinter(Arguments arguments, Console console) {
    for (String form : List.of("count", "summary", "csv", "json")) {
      arguments.refuseTogether("to", form);
      arguments.refuseTogether("output", form);
    }
    this.arguments = arguments;
    this.console = console;
    this.table = new TablePrinter(arguments, console);
    boolean exports = arguments.has("to") || arguments.has("output");
    this.exporter = exports ? Optional.of(new Exporter(arguments, console)) : Optional.empty();
  }

  void print(Found found, List<Path> searched) throws IOException {
    if (exporter.isPresent()) {
      export(found, exporter.get(), searched);
    } else if (arguments.has("count")) {
      table.count(found.count());
    } else if (arguments.has("summary")) {
      summary(found);
    } else {
      games(found);
    }
  }

  private void export(Found found, Exporter writer, List<Path> searched) throws IOException {
    writer.write(
        searched,
        sink -> {
          for (Hits hits : found.lists()) {
            if (Export.holds(writer.format(), hits.kind())) {
              sink.add(hits, IntStream.range(0, hits.table().size()).toArray());
            } else {
              console.fail(hits.kind().id() + " games cannot be written as " + writer.format());
            }
          }
        });
  }

  private void games(Found found) throws IOException {
    var listings = new ArrayList<Listing>();
    for (Hits hits : found.lists()) {
      var model = new TableModel(hits);
      listings.add(new Listing(model, model.show(Criteria.ALL)));
    }
    table.print(listings);
    if (found.count() == 0 && !arguments.has("json")) {
      console.message("kibitz: found " + found.describe());
    } else if (found.listed() < found.count() && !arguments.has("json")) {
      console.message("kibitz: listed " + found.listed() + "; found " + found.describe());
    }
  }

  private void summary(Found found) throws IOException {
    Summary summary = found.summary();
    var lines = new SummaryTable(summary);
    if (arguments.has("json")) {
      for (Summary.Row row : summary.rows()) {
        json(lines.headings(), row);
      }
    } else if (arguments.has("csv")) {
      CsvWriter csv = CsvWriter.builder().build(console.out()).writeRecord(lines.headings());
      for (Summary.Row row : summary.rows()) {
        var counts = row.counts().stream().map(String::valueOf);
        csv.writeRecord(Stream.concat(row.cells().stream(), counts).map(SafeText::cell).toList());
      }
      csv.flush();
    } else {
      String caption = summary.caption();
      console.line(found.describe() + (caption.isEmpty() ? "" : ". " + caption));
      lines.text().forEach(line -> console.line(line.stripTrailing()));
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
