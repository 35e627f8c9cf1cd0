package org.kibitz.ui.search;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.CollectionIndex;

/** A line on what the index is doing, shown when there is something to say. */
final class IndexLine extends Composite {
  private static final int MAX_FAILURES_SHOWN = 20;

  private final CollectionIndex index;
  private final Label label;
  private final Button button;

  IndexLine(Composite parent, CollectionIndex index) {
    super(parent, SWT.NONE);
    this.index = index;
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(this);
    label = new Label(this, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(label);
    button = new Button(this, SWT.PUSH);
    GridDataFactory.swtDefaults().applyTo(button);
    button.addListener(SWT.Selection, _ -> stopOrResume());
  }

  private void stopOrResume() {
    if (index.activity() == CollectionIndex.Activity.STOPPED) {
      index.resume();
    } else {
      index.stop();
    }
  }

  void refresh() {
    CollectionIndex.Activity activity = index.activity();
    List<String> failed = index.failures();
    String text =
        switch (activity) {
          case IDLE -> trouble(failed.size());
          case READING -> "Indexing, " + index.percent() + "%: more games may be found.";
          case WAITING -> "Waiting for another Kibitz to finish indexing.";
          case STOPPED -> "Indexing is stopped, so games may be missed.";
        };
    label.setText(text);
    label.setToolTipText(
        failed.stream()
            .limit(MAX_FAILURES_SHOWN)
            .map(Swt::label)
            .collect(Collectors.joining("\n")));
    button.setText(activity == CollectionIndex.Activity.STOPPED ? "Resume" : "Stop");
    Swt.show(button, activity != CollectionIndex.Activity.IDLE);
    Swt.show(this, !text.isEmpty());
    button.requestLayout();
    label.requestLayout();
  }

  private static String trouble(int files) {
    return files == 0
        ? ""
        : Swt.count(files, "file") + " could not be read; point here to see why.";
  }
}
