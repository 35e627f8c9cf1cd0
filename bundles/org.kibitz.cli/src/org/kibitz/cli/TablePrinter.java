package org.kibitz.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameList;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.SafeText;

/** Prints tables of games as aligned text, CSV or JSON. */
final class TablePrinter {
  /** A longer cell pushes the rest of its own line to the right, rather than widen all lines. */
  private static final int MAX_WIDTH = 40;

  /** Widths are taken from this many rows. */
  private static final int MEASURED_ROWS = 2000;

  private static final int GAP = 2;

  private final Arguments arguments;
  private final Console console;

  TablePrinter(Arguments arguments, Console console) {
    arguments.refuseTogether("csv", "json");
    this.arguments = arguments;
    this.console = console;
  }

  /** Adds the options that choose the form. */
  static Options withOptions(Options options) {
    return options
        .addOption(Arguments.flag("count", "Print only the number of games"))
        .addOption(Arguments.flag("csv", "Print CSV, safe to open in a spreadsheet"))
        .addOption(Arguments.json());
  }

  void count(long games) throws IOException {
    if (arguments.has("json")) {
      console.json(Map.of("count", games));
    } else {
      console.line(Long.toString(games));
    }
  }

  void print(List<Listing> listings) throws IOException {
    if (arguments.has("json")) {
      for (Listing listing : listings) {
        json(listing);
      }
    } else if (arguments.has("csv")) {
      csv(listings);
    } else {
      // A kind without games shows its headings only if no other has any.
      List<Listing> filled = listings.stream().filter(one -> one.rows().size() > 0).toList();
      List<Listing> shown = filled.isEmpty() ? listings : filled;
      for (Listing listing : shown) {
        if (listing != shown.getFirst()) {
          console.line("");
        }
        text(listing);
      }
    }
  }

  /** The file, then the columns of any of the listings. */
  private static List<Column> fields(List<Listing> listings) {
    var columns = new LinkedHashSet<>(List.of(GameList.FILE));
    listings.forEach(listing -> columns.addAll(listing.model().columns()));
    return List.copyOf(columns);
  }

  private void json(Listing listing) throws IOException {
    List<Column> columns = fields(List.of(listing));
    List<IntFunction<String>> cells = listing.cells(columns);
    for (int index = 0; index < listing.rows().size(); index++) {
      try (var line = new JsonLine(console)) {
        for (int place = 0; place < columns.size(); place++) {
          Column column = columns.get(place);
          String cell = cells.get(place).apply(index);
          boolean number = column.type() == Column.Type.NUMBER;
          line.field(column.id(), cell.isEmpty() ? null : number ? Integer.valueOf(cell) : cell);
        }
      }
    }
  }

  private void csv(List<Listing> listings) throws IOException {
    if (listings.isEmpty()) {
      return;
    }
    List<String> ids = fields(listings).stream().map(Column::id).distinct().toList();
    // Closing the writer would close standard output.
    CsvWriter csv = CsvWriter.builder().build(console.out()).writeRecord(ids);
    for (Listing listing : listings) {
      List<Column> columns = fields(List.of(listing));
      List<IntFunction<String>> cells = listing.cells(columns);
      int[] places = columns.stream().mapToInt(column -> ids.indexOf(column.id())).toArray();
      String[] record = new String[ids.size()];
      Arrays.fill(record, "");
      for (int index = 0; index < listing.rows().size(); index++) {
        for (int column = 0; column < places.length; column++) {
          record[places[column]] = SafeText.cell(cells.get(column).apply(index));
        }
        csv.writeRecord(record);
      }
    }
    csv.flush();
  }

  private void text(Listing listing) {
    List<Column> columns = listing.model().columns();
    int size = listing.rows().size();
    int[] widths = columns.stream().mapToInt(column -> width(listing, column)).toArray();
    List<IntFunction<String>> cells = listing.cells(columns);
    console.line(line(columns, widths, column -> columns.get(column).heading()));
    for (int index = 0; index < size; index++) {
      int shown = index;
      console.line(line(columns, widths, column -> cells.get(column).apply(shown)));
    }
  }

  private static int width(Listing listing, Column column) {
    int size = listing.rows().size();
    IntFunction<String> cells = listing.cells(column);
    int widest = TextWidth.of(column.heading());
    for (int index = size - 1; index >= 0; index -= 1 + size / MEASURED_ROWS) {
      widest = Math.max(widest, TextWidth.of(cells.apply(index)));
    }
    return Math.min(widest, MAX_WIDTH);
  }

  private static String line(List<Column> columns, int[] widths, IntFunction<String> texts) {
    var line = new StringBuilder(widths.length * MAX_WIDTH / 2);
    for (int i = 0; i < widths.length; i++) {
      String text = texts.apply(i);
      int spare = Math.max(0, widths[i] - TextWidth.of(text));
      int before = columns.get(i).type() == Column.Type.NUMBER ? spare : 0;
      line.repeat(' ', before).append(text).repeat(' ', spare - before + GAP);
    }
    return line.toString().stripTrailing();
  }
}
