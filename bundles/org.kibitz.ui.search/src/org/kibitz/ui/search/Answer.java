package org.kibitz.ui.search;

import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.search.Found;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Latest;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.widgets.Swt;

/**
 * Runs the latest search in the background, and shows its count, its summary and its first hits.
 */
final class Answer extends Composite {

  private final Desk desk;
  private final SearchIndex index;
  private final Latest searching;
  private final Label count;
  private final Button showAll;
  private final Label caption;
  private final SummaryTable summary;
  private final HitTable hits;
  private @Nullable Question asked;
  private boolean pending;
  private boolean openWhenFound;

  Answer(Composite parent, Desk desk, SearchIndex index) {
    super(parent, SWT.NONE);
    this.desk = desk;
    this.index = index;
    searching = new Latest(this, "Find games");
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(this);
    GridDataFactory line = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
    count = new Label(this, SWT.WRAP);
    line.copy().align(SWT.FILL, SWT.CENTER).applyTo(count);
    showAll = new Button(this, SWT.PUSH);
    showAll.setText("Show in Table");
    showAll.setToolTipText("Open all the hits as a table, to sort, filter or export them");
    showAll.addListener(SWT.Selection, _ -> showAll());
    GridDataFactory.swtDefaults().applyTo(showAll);
    caption = new Label(this, SWT.WRAP);
    line.span(2, 1).applyTo(caption);
    GridDataFactory table = line.copy().grab(true, true).hint(1, 1);
    summary = new SummaryTable(this, desk);
    table.applyTo(summary.control());
    hits = new HitTable(this, desk);
    table.applyTo(hits.control());
  }

  /** Starts a search in place of the one before. */
  void ask(Search search) {
    var question = new Question(index, search, false);
    asked = question;
    pending = true;
    searching.start(
        question::answer,
        found -> show(found, question.tabs(found), found.describe()),
        this::advise);
  }

  /** Says what is needed for a search, in place of an answer. */
  void advise(String advice) {
    searching.cancel();
    asked = null;
    show(
        Found.NOTHING,
        List.of(),
        advice.substring(0, 1).toUpperCase(Locale.ROOT) + advice.substring(1) + ".");
  }

  /** Opens the first hit, as soon as the search in hand has found it. */
  void openFirst() {
    openWhenFound = pending;
    if (!pending) {
      hits.openFirst();
    }
  }

  private void show(Found found, List<TableInput.OfHits> tabs, String text) {
    pending = false;
    count.setText(Swt.label(text));
    Swt.show(showAll, asked != null);
    ((GridData) count.getLayoutData()).horizontalSpan = asked == null ? 2 : 1;
    showAll.setEnabled(found.count() > 0);
    caption.setText(Swt.label(found.summary().caption()));
    Swt.show(caption, !found.summary().caption().isEmpty());
    summary.show(found.summary());
    hits.show(tabs);
    layout(true);
    if (openWhenFound) {
      openFirst();
    }
  }

  private void showAll() {
    if (asked instanceof Question question) {
      Question all = question.forAll();
      desk.work(
          "List the games found",
          progress -> {
            List<TableInput.OfHits> tabs = all.tabs(all.answer(progress));
            desk.later(() -> tabs.forEach(tab -> desk.open(tab, true).focus()));
          });
    }
  }
}
