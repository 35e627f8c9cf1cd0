package org.kibitz.ui.parts;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.ui.widgets.Swt;

/** One sentence in the middle of a part, in place of what cannot be shown. */
final class NoticePage extends Composite {
  private static final int MARGIN = 24;

  private final Label label;

  NoticePage(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(MARGIN, 0).applyTo(this);
    label = new Label(this, SWT.WRAP | SWT.CENTER);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, true)
        .hint(1, SWT.DEFAULT)
        .applyTo(label);
  }

  /** Takes text that may come from a file. */
  void setText(String text) {
    String shown = Swt.label(text);
    if (!shown.equals(label.getText())) {
      label.setText(shown);
      label.requestLayout();
    }
  }
}
