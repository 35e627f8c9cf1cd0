package org.kibitz.ui.parts;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** The buttons under a board. */
final class StepBar {
  private StepBar() {}

  static ToolBar create(Composite parent, Desk desk) {
    var bar = new ToolBar(parent, SWT.FLAT);
    for (String id :
        List.of("start", "previous", "autoplay", "next", "end", "flip", "backToGame")) {
      Verb verb = desk.extensions().verb(id);
      var item = new ToolItem(bar, SWT.PUSH);
      item.setImage(Swt.image(bar, Swt.icon(id)));
      item.setDisabledImage(Swt.faded(bar, Swt.icon(id)));
      item.setToolTipText(verb.name() + " (" + verb.keyText() + ")");
      item.addListener(SWT.Selection, event -> verb.run(desk));
      desk.cursor().follow(bar, any -> item.setEnabled(verb.enabled().test(desk)));
      if (id.equals("autoplay")) {
        desk.playing()
            .follow(bar, on -> item.setImage(Swt.image(bar, Swt.icon(on ? "pause" : id))));
      }
    }
    bar.getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result =
                        event.childID < 0 ? "Step" : bar.getItem(event.childID).getToolTipText()));
    return bar;
  }
}
