package org.kibitz.ui.search;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Dates;
import org.kibitz.presentation.SafeText;
import org.kibitz.search.Found;
import org.kibitz.search.Hits;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Host;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.widgets.Swt;

/**
 * The first hits of a search. Selecting one puts it on the board, from a tab of all those listed.
 */
final class HitTable {
  private final Desk desk;
  private final Table table;
  private List<Row> rows = List.of();
  private boolean complete;

  private record Row(Hits hits, int row) {
    /** Tells the game from others, whichever search found it. */
    List<Object> identity() {
      return List.of(hits.file(row), hits.number(row));
    }

    /** The cells of a type. Of a kind's texts, the two sides and the result come first. */
    List<String> cells(Column.Type type) {
      List<Column> columns = hits.table().columns();
      return IntStream.range(0, columns.size())
          .filter(column -> columns.get(column).type() == type && columns.get(column).isShown())
          .mapToObj(column -> SafeText.line(hits.table().text(row, column)))
          .toList();
    }

    String[] line() {
      List<String> texts = cells(Column.Type.TEXT);
      String sides =
          texts.stream()
              .limit(2)
              .filter(Predicate.not(String::isEmpty))
              .collect(Collectors.joining(" – "));
      int year = Dates.year(String.join(" ", cells(Column.Type.DATE)));
      String place = SafeText.line(hits.file(row).getFileName() + " #" + hits.number(row));
      return new String[] {
        sides.isEmpty() ? place : sides, texts.get(2), year == 0 ? "" : "" + year
      };
    }
  }

  HitTable(Composite parent, Desk desk) {
    this.desk = desk;
    table = Tables.create(parent, "Games found", 0, 11, 7);
    Tables.head(table, List.of("Game", "Result", "Year"));
    table.addListener(SWT.Selection, event -> open());
    table.addListener(SWT.DefaultSelection, event -> desk.host().showPart(Host.BOARD, true));
  }

  /** The tab for hits, whose title says so if they are not all. */
  static TableInput input(Hits hits, boolean complete) {
    return new TableInput.OfList(
        "Found: " + hits.kind().id() + (complete ? "" : " (first hits)"), hits);
  }

  Control control() {
    return table.getParent();
  }

  /** Lists the hits, and keeps the selected game selected if it is among them. */
  void show(Found found) {
    int selected = table.getSelectionIndex();
    List<Object> kept = selected < 0 ? List.of() : rows.get(selected).identity();
    complete = found.count() == found.listed();
    rows =
        found.lists().stream()
            .flatMap(
                hits -> IntStream.range(0, hits.table().size()).mapToObj(row -> new Row(hits, row)))
            .toList();
    Tables.fill(table, rows.stream().map(Row::line).toList());
    table.setSelection(rows.stream().map(Row::identity).toList().indexOf(kept));
    Swt.show(control(), !rows.isEmpty());
  }

  void openFirst() {
    if (!rows.isEmpty()) {
      table.setSelection(0);
      open();
    }
  }

  private void open() {
    if (table.getSelectionIndex() >= 0) {
      Row row = rows.get(table.getSelectionIndex());
      desk.open(input(row.hits(), complete), true).selectRow(row.row());
      table.setFocus();
    }
  }
}
