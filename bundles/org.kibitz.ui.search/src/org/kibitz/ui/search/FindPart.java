package org.kibitz.ui.search;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.index.Form;
import org.kibitz.search.Search;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Host;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.CollectionIndex;

/** Searches the collections as the user types, fills in a form, or steps through a game. */
public final class FindPart {
  /** The id of the part, in any host. */
  public static final String ID = "org.kibitz.find";

  private final Desk desk;
  private final Text words;
  private final Combo modes;
  private final Scope scope;
  private final List<FormPanel> panels = new ArrayList<>();
  private final CollectionIndex index;
  private final IndexLine indexLine;
  private final Runnable searchWhenInView;
  private final Answer answer;
  private int publications;

  /** Made by the workbench. Indexing starts now, if it never has. */
  @Inject
  public FindPart(Composite parent, Desk desk) {
    this.desk = desk;
    var root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).margins(6, 6).applyTo(root);
    GridDataFactory wide = GridDataFactory.fillDefaults().span(2, 1).grab(true, false);
    words = new Text(root, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    words.setMessage("Players, event, place, date, comments");
    Swt.speak(words, () -> "Words to find");
    wide.applyTo(words);
    modes = new Combo(root, SWT.READ_ONLY);
    modes.add("By words");
    Swt.speak(modes, () -> "Kind of search");
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(modes);
    scope = new Scope(root, desk, this::search);
    for (GameKind kind : desk.library().kinds().all()) {
      for (Form form : kind.indexer().forms()) {
        var panel = new FormPanel(root, desk, kind, form, this::search);
        wide.copy().grab(true, panel.hasPicture()).applyTo(panel);
        panels.add(panel);
        modes.add("By " + form.title().toLowerCase(Locale.ROOT));
      }
    }
    index = desk.library().index();
    answer = new Answer(root, desk, index.searches());
    wide.copy().grab(true, true).applyTo(answer);
    indexLine = new IndexLine(root, index);
    wide.applyTo(indexLine);
    searchWhenInView = UiThread.whenInView(root, this::search);
    listen(root);
    choose(0);
    indexChanged();
    index.want();
  }

  private void indexChanged() {
    indexLine.refresh();
    if (publications != index.publications()) {
      publications = index.publications();
      searchWhenInView.run();
    }
  }

  private void listen(Composite root) {
    words.addListener(SWT.Modify, _ -> search());
    words.addListener(SWT.DefaultSelection, event -> enter(event.detail != SWT.ICON_CANCEL));
    words.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ESC) {
            words.setText("");
          }
          event.doit = event.keyCode != SWT.ARROW_DOWN;
          enter(!event.doit);
        });
    modes.addListener(SWT.Selection, _ -> choose(modes.getSelectionIndex()));
    desk.cursor()
        .follow(
            root,
            _ -> panel().filter(FormPanel::followsBoard).ifPresent(_ -> searchWhenInView.run()));
    UiThread.listen(index.listeners(), root, this::indexChanged);
    desk.context().set(FindPart.class, this);
    root.addDisposeListener(_ -> desk.context().remove(FindPart.class));
  }

  private void enter(boolean wanted) {
    if (wanted) {
      answer.openFirst();
    }
  }

  /** Makes ready for a search by words alone. */
  void askForWords() {
    choose(0);
    words.selectAll();
    words.setFocus();
  }

  /**
   * Shows the first form of the kind of game that is on the board. If the form follows the board,
   * the board keeps the keyboard until the user asks again.
   */
  void explore() {
    FormPanel first =
        panels.stream()
            .filter(panel -> desk.shows(panel.kind().id()))
            .findFirst()
            .orElse(panels.getFirst());
    boolean again = panel().equals(Optional.of(first));
    words.setText("");
    choose(panels.indexOf(first) + 1);
    if (first.followsBoard() && !again) {
      desk.host().showPart(Host.BOARD, true);
    } else {
      first.setFocus();
    }
  }

  private void choose(int mode) {
    modes.select(mode);
    panels.forEach(panel -> Swt.show(panel, panels.indexOf(panel) == mode - 1));
    search();
  }

  private Optional<FormPanel> panel() {
    int mode = modes.getSelectionIndex();
    return mode < 1 ? Optional.empty() : Optional.of(panels.get(mode - 1));
  }

  private void search() {
    Optional<FormPanel> panel = panel();
    if (panel.isEmpty() && words.getText().isBlank()) {
      answer.advise("type a name, an event, a year or words of a comment");
      return;
    }
    try {
      Search search =
          panel.isEmpty() ? Search.forWords(words.getText()) : panel.get().search(words.getText());
      answer.ask(search.within(scope.files()));
    } catch (IllegalArgumentException e) {
      answer.advise(String.valueOf(e.getMessage()));
    }
  }

  @Focus
  void focus() {
    words.setFocus();
    index.want();
  }
}
