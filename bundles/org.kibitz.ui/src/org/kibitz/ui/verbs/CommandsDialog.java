package org.kibitz.ui.verbs;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.table.Folding;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** Every command with its key: type to narrow the list, and press Enter to run one. */
final class CommandsDialog extends Dialog {
  private final Desk desk;
  private @Nullable Verb chosen;

  private CommandsDialog(Desk desk) {
    super(desk.shell());
    this.desk = desk;
  }

  static void show(Desk desk) {
    var dialog = new CommandsDialog(desk);
    Verb verb = dialog.open() == OK ? dialog.chosen : null;
    if (verb != null) {
      verb.run(desk);
    }
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Commands");
    var area = (Composite) super.createDialogArea(parent);
    var field = new Text(area, SWT.BORDER);
    field.setMessage("Type part of a command");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
    var table = new Table(area, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(SWT.DEFAULT, convertHeightInCharsToPixels(22))
        .applyTo(table);
    for (int characters : new int[] {42, 10, 22}) {
      new TableColumn(table, SWT.LEFT).setWidth(convertWidthInCharsToPixels(characters));
    }
    field.addListener(SWT.Modify, _ -> fill(table, field.getText()));
    field.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP) {
            event.doit = false;
            select(table, table.getSelectionIndex() + (event.keyCode == SWT.ARROW_DOWN ? 1 : -1));
          }
        });
    table.addListener(SWT.Selection, _ -> select(table, table.getSelectionIndex()));
    table.addListener(SWT.DefaultSelection, _ -> okPressed());
    fill(table, "");
    return area;
  }

  private void fill(Table table, String typed) {
    table.removeAll();
    chosen = null;
    for (Verb verb : desk.extensions().verbs()) {
      if (Folding.fold(verb.name()).contains(Folding.fold(typed).strip())) {
        var item = new TableItem(table, SWT.NONE);
        item.setText(
            new String[] {
              verb.name(), verb.menu().label().replace("&", ""), verb.keyTextIn(desk.host())
            });
        item.setData(verb);
        if (!verb.enabled().test(desk)) {
          item.setForeground(Swt.colour(desk.look().palette().get(), Ink.DIM));
        }
      }
    }
    select(table, 0);
  }

  private void select(Table table, int index) {
    if (index >= 0 && index < table.getItemCount()) {
      table.setSelection(index);
      chosen = (Verb) table.getItem(index).getData();
    }
  }
}
