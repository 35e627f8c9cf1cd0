package org.kibitz.ui.parts;

import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** A row of buttons under a board. */
final class VerbBar {
  private final ToolBar bar;
  private final Desk desk;

  VerbBar(Composite parent, Desk desk) {
    this.desk = desk;
    bar = new ToolBar(parent, SWT.FLAT);
    Swt.ownColours(bar);
    bar.getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event ->
                event.result =
                    event.childID < 0 ? "Board" : bar.getItem(event.childID).getToolTipText()));
  }

  /** Adds a button for the verb with an id, which has an icon and a key. */
  ToolItem add(String id) {
    Verb verb = desk.extensions().verb(id);
    var item = new ToolItem(bar, SWT.PUSH);
    item.setImage(Swt.image(bar, verb.icon()));
    item.setDisabledImage(Swt.faded(bar, verb.icon()));
    item.setToolTipText(verb.name() + " (" + verb.keyText() + ")");
    item.addListener(SWT.Selection, _ -> verb.run(desk));
    desk.cursor().follow(bar, _ -> item.setEnabled(verb.enabled().test(desk)));
    return item;
  }
}
