package org.kibitz.ui.search;

import java.util.List;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.kibitz.ui.widgets.Swt;

/** The short, narrow tables of the Find view. */
final class Tables {
  private Tables() {}

  /**
   * A table in a frame of its own.
   *
   * @param characters the width of each column; 0 for the one that takes what is left
   */
  static Table create(Composite parent, String name, int... characters) {
    var frame = new Composite(parent, SWT.NONE);
    var layout = new TableColumnLayout(true);
    frame.setLayout(layout);
    var table =
        new Table(
            frame, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.NO_SCROLL | SWT.V_SCROLL);
    table.setHeaderVisible(true);
    Swt.speak(table, () -> name);
    for (int width : characters) {
      ColumnLayoutData data =
          width == 0 ? new ColumnWeightData(1) : new ColumnPixelData(Swt.width(table, width));
      layout.setColumnData(new TableColumn(table, SWT.NONE), data);
    }
    return table;
  }

  static void head(Table table, List<String> headings) {
    for (int column = 0; column < headings.size(); column++) {
      table.getColumn(column).setText(headings.get(column));
    }
  }

  static void fill(Table table, List<String[]> lines) {
    table.removeAll();
    lines.forEach(line -> new TableItem(table, SWT.NONE).setText(line));
  }
}
