package org.kibitz.ui.bridge;

import java.util.function.IntConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.Palette;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.LongTable;
import org.kibitz.ui.widgets.Swt;

/** Shows a {@link Sheet}: its summary, and under it its table. */
final class SheetView {
  private final Composite root;
  private final Label summary;
  private final LongTable table;
  private Sheet sheet = Sheet.saying("");

  /** Fills a composite, below whatever it holds already. */
  SheetView(Composite parent, Desk desk, String name) {
    root = parent;
    GridLayoutFactory.fillDefaults().spacing(0, 6).extendedMargins(8, 6, 6, 0).applyTo(root);
    summary = new Label(root, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(summary);
    table = new LongTable(root, name);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(table);
    Swt.ownColours(root);
    Swt.ownColours(summary);
    desk.look().palette().follow(root, this::colour);
  }

  private void colour(Palette palette) {
    root.setBackground(Swt.colour(palette, Ink.PAPER));
    summary.setBackground(Swt.colour(palette, Ink.PAPER));
    summary.setForeground(Swt.colour(palette, Ink.TEXT));
  }

  /** Hears the game of each row that is selected. */
  void onGame(IntConsumer listener) {
    table.addListener(SWT.Selection, _ -> listener.accept(sheet.games().get(table.lead())));
  }

  /** Shows a sheet with a row selected, or none for -1. */
  void show(Sheet next, int selected) {
    if (!next.columns().equals(sheet.columns())) {
      table.setColumns(next.columns());
    }
    sheet = next;
    table.setRows(next.rows().size(), next::cell, selected);
    table.setVisible(!next.rows().isEmpty());
    summary.setText(Swt.label(next.summary()));
    root.layout();
  }
}
