package org.kibitz.ui.verbs;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A dialog of labelled lists, from each of which one entry is chosen. */
final class ChoicesDialog extends Dialog {
  private final String title;
  private final List<Row> rows = new ArrayList<>();

  /** One list, and the place of its chosen entry. */
  static final class Row {
    private final String label;
    private final List<String> entries;
    private int chosen;

    private Row(String label, List<String> entries, int chosen) {
      this.label = label;
      this.entries = entries;
      this.chosen = chosen;
    }

    int chosen() {
      return chosen;
    }
  }

  ChoicesDialog(Shell parent, String title) {
    super(parent);
    this.title = title;
  }

  Row add(String label, List<String> entries, int chosen) {
    var row = new Row(label, entries, chosen);
    rows.add(row);
    return row;
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    var area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 2;
    for (Row row : rows) {
      new Label(area, SWT.NONE).setText(row.label);
      var list = new Combo(area, SWT.READ_ONLY);
      GridDataFactory.fillDefaults()
          .grab(true, false)
          .hint(convertWidthInCharsToPixels(44), SWT.DEFAULT)
          .applyTo(list);
      list.setItems(row.entries.toArray(String[]::new));
      list.select(row.chosen);
      list.addListener(SWT.Selection, _ -> row.chosen = list.getSelectionIndex());
    }
    return area;
  }
}
