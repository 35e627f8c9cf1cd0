package org.kibitz.ui.search;

import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.kibitz.notation.Game;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.index.Summary;
import org.kibitz.presentation.Palette;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.Swt;

/** A search's {@link Summary}, with a bar in each row. A click on a move, or Enter, plays it. */
final class SummaryTable {
  private static final int BAR_COLUMN = 3;
  private static final int BAR_MARGIN = 3;

  private final Desk desk;
  private final Table table;
  private Summary summary = Summary.NONE;

  SummaryTable(Composite parent, Desk desk) {
    this.desk = desk;
    var frame = new Composite(parent, SWT.NONE);
    var layout = new TableColumnLayout(true);
    frame.setLayout(layout);
    table = new Table(frame, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
    table.setHeaderVisible(true);
    Swt.speak(table, () -> "Summary of the games found");
    for (int characters : new int[] {10, 9, 9}) {
      layout.setColumnData(
          new TableColumn(table, SWT.NONE), new ColumnPixelData(Swt.width(table, characters)));
    }
    layout.setColumnData(new TableColumn(table, SWT.NONE), new ColumnWeightData(1));
    table.getColumn(1).setAlignment(SWT.RIGHT);
    table.getColumn(2).setAlignment(SWT.RIGHT);
    // The bar's cell has its figures as text for screen readers, and the bar is painted instead.
    table.addListener(
        SWT.EraseItem, event -> event.detail &= event.index == BAR_COLUMN ? ~SWT.FOREGROUND : ~0);
    table.addListener(SWT.PaintItem, this::paintBar);
    table.addListener(
        SWT.MouseUp,
        event -> {
          TableItem item = table.getItem(new Point(event.x, event.y));
          play(item == null || event.button != 1 || event.count != 1 ? -1 : table.indexOf(item));
        });
    table.addListener(
        SWT.KeyDown, event -> play(event.character == SWT.CR ? table.getSelectionIndex() : -1));
    desk.look().palette().follow(table, _ -> table.redraw());
  }

  Control control() {
    return table.getParent();
  }

  void show(Summary next) {
    summary = next;
    String legend =
        next.shares().stream().map(Summary.Share::label).collect(Collectors.joining("/"));
    for (int column = 0; column < next.headings().size(); column++) {
      table.getColumn(column).setText(next.headings().get(column));
    }
    TableColumn bars = table.getColumn(BAR_COLUMN);
    bars.setText(Swt.width(table, legend.length() + 2) <= bars.getWidth() ? legend : "Results");
    bars.setToolTipText(legend);
    table.removeAll();
    next.rows().forEach(row -> new TableItem(table, SWT.NONE).setText(line(row)));
    table.setSelection(table.isFocusControl() ? 0 : -1);
    Swt.show(control(), !next.rows().isEmpty());
  }

  private String[] line(Summary.Row row) {
    String shares =
        IntStream.range(0, summary.shares().size())
            .mapToObj(share -> summary.shares().get(share).label() + " " + row.percent(share))
            .collect(Collectors.joining(", "));
    return Stream.concat(row.cells().stream(), Stream.of(shares)).toArray(String[]::new);
  }

  private void play(int index) {
    BiFunction<Game, Step, Step> move = index < 0 ? null : summary.rows().get(index).move();
    if (move != null) {
      desk.move(cursor -> cursor.at(move.apply(cursor.game(), cursor.step())));
    }
  }

  private void paintBar(Event event) {
    int index = event.index == BAR_COLUMN ? table.indexOf((TableItem) event.item) : -1;
    if (index < 0 || index >= summary.rows().size()) {
      return;
    }
    Summary.Row row = summary.rows().get(index);
    long total = row.counts().stream().mapToLong(count -> count).sum();
    int width = table.getColumn(BAR_COLUMN).getWidth() - 3 * BAR_MARGIN;
    var bar = new Rectangle(event.x, event.y + BAR_MARGIN, 0, event.height - 2 * BAR_MARGIN);
    long passed = 0;
    for (int share = 0; share < row.counts().size() && total > 0; share++) {
      passed += row.counts().get(share);
      bar.x += bar.width;
      bar.width = event.x + (int) (width * passed / total) - bar.x;
      paintShare(event.gc, bar, summary.shares().get(share), row.percent(share));
    }
    if (total > 0) {
      event.gc.setForeground(Swt.colour(desk.look().palette().get(), Ink.CARD_EDGE));
      event.gc.drawRectangle(event.x, bar.y, width - 1, bar.height - 1);
    }
  }

  private void paintShare(GC gc, Rectangle area, Summary.Share share, String percent) {
    Palette palette = desk.look().palette().get();
    gc.setBackground(Swt.colour(palette, share.ground()));
    gc.fillRectangle(area);
    gc.setFont(Swt.font(table, SWT.NORMAL, -2));
    Point size = gc.textExtent(percent);
    if (size.x + 2 <= area.width) {
      gc.setForeground(Swt.colour(palette, share.ink()));
      gc.drawText(
          percent, area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2, true);
    }
  }
}
