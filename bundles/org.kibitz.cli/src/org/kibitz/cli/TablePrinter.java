package org.kibitz.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.Gathering;
import org.kibitz.presentation.SafeText;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.TableModel;

/** Prints tables of games as aligned text, CSV or JSON. */
final class TablePrinter {
  /** A longer cell pushes the rest of its own line to the right, rather than widen all lines. */
  private static final int MAX_WIDTH = 40;

  /** Widths are taken from this many rows. */
  private static final int MEASURED_ROWS = 2000;

  private final Console console;

  /** Rows of one kind of game. */
  record Listing(TableModel model, ShownRows rows) {
    /** A cell; empty in a column that this kind lacks. */
    String cell(int index, Column column) {
      int row = rows.row(index);
      if (column.equals(Gathering.FILE)) {
        return model.games().file(row).toString();
      }
      return model.columns().contains(column) ? model.cell(row, column) : "";
    }
  }

  TablePrinter(Console console) {
    this.console = console;
  }

  /** Prints in the form that {@code --json} or {@code --csv} asks for. */
  void print(List<Listing> listings, Arguments arguments) throws IOException {
    if (arguments.has("json")) {
      for (Listing listing : listings) {
        json(listing);
      }
    } else if (arguments.has("csv")) {
      csv(listings);
    } else {
      for (Listing listing : listings) {
        if (listing != listings.getFirst()) {
          console.line("");
        }
        text(listing);
      }
    }
  }

  /** The file, then the columns of any of the listings. */
  private static List<Column> fields(List<Listing> listings) {
    var columns = new LinkedHashSet<>(List.of(Gathering.FILE));
    listings.forEach(listing -> columns.addAll(listing.model().columns()));
    return List.copyOf(columns);
  }

  private void json(Listing listing) throws IOException {
    List<Column> columns = fields(List.of(listing));
    for (int index = 0; index < listing.rows().size(); index++) {
      try (var line = new JsonLine(console)) {
        for (Column column : columns) {
          String cell = listing.cell(index, column);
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
      String[] cells = new String[ids.size()];
      Arrays.fill(cells, "");
      for (int index = 0; index < listing.rows().size(); index++) {
        for (Column column : columns) {
          cells[ids.indexOf(column.id())] = SafeText.cell(listing.cell(index, column));
        }
        csv.writeRecord(cells);
      }
    }
    csv.flush();
  }

  private void text(Listing listing) {
    List<Column> columns = listing.model().columns();
    int size = listing.rows().size();
    int[] widths = columns.stream().mapToInt(column -> width(listing, column)).toArray();
    console.line(line(columns, widths, Column::heading));
    for (int index = 0; index < size; index++) {
      int shown = index;
      console.line(line(columns, widths, column -> listing.cell(shown, column)));
    }
  }

  private static int width(Listing listing, Column column) {
    int size = listing.rows().size();
    int widest = TextWidth.of(column.heading());
    for (int index = size - 1; index >= 0; index -= 1 + size / MEASURED_ROWS) {
      widest = Math.max(widest, TextWidth.of(listing.cell(index, column)));
    }
    return Math.min(widest, MAX_WIDTH);
  }

  private static String line(List<Column> columns, int[] widths, Function<Column, String> texts) {
    var line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String text = texts.apply(columns.get(i));
      String padding = TextWidth.padding(text, widths[i]);
      boolean number = columns.get(i).type() == Column.Type.NUMBER;
      line.append(number ? padding : text).append(number ? text : padding).append("  ");
    }
    return line.toString().stripTrailing();
  }
}
