package org.kibitz.ui.parts;

import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.e4.core.di.annotations.Optional;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.di.UIEventTopic;
import org.eclipse.e4.ui.services.IServiceConstants;
import org.eclipse.e4.ui.workbench.modeling.ESelectionService;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Opening;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.Verb;
import org.kibitz.ui.VerbMenus;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Library;

/** The collections as a tree. Selecting a file previews its table, and opening it keeps the tab. */
public final class NavigatorPart {
  /** How many previews say how to keep their table. */
  private static final int HINTS = 3;

  private final Desk desk;
  private final TreeViewer viewer;
  private final CollectionTree content = new CollectionTree();
  private int hinted;

  /** Made by the workbench. */
  @Inject
  public NavigatorPart(Composite parent, Desk desk, ESelectionService selections) {
    this.desk = desk;
    parent.setLayout(new FillLayout());
    viewer = new TreeViewer(parent, SWT.SINGLE | SWT.V_SCROLL | SWT.H_SCROLL);
    Tree tree = viewer.getTree();
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(content);
    viewer.setLabelProvider(new CollectionLabels(tree, desk.library(), content));
    ColumnViewerToolTipSupport.enableFor(viewer);
    viewer.setInput(desk.library());
    Swt.speak(tree, () -> "Collections");
    viewer.addSelectionChangedListener(
        event -> selections.setSelection(event.getStructuredSelection().getFirstElement()));
    viewer.addDoubleClickListener(_ -> open());
    tree.addListener(SWT.KeyDown, this::key);
    // A click on the file that is selected already changes no selection, but its tab may be gone.
    tree.addListener(
        SWT.MouseUp,
        event -> {
          TreeItem item = tree.getItem(new Point(event.x, event.y));
          preview(item == null ? null : item.getData());
        });
    desk.onLibraryChange(tree, this::refresh);
    new Opening(desk).acceptDrops(tree);
    VerbMenus.attach(
        tree,
        desk,
        desk.extensions().verbs().stream()
            .filter(verb -> verb.menu() == Verb.Place.FILE && verb.group() != Verb.LAST_GROUP)
            .toList());
    viewer.expandToLevel(2);
  }

  private void refresh() {
    content.forget();
    viewer.refresh();
  }

  /** Previews a game file that is selected here. */
  @Inject
  void preview(@Optional @Named(IServiceConstants.ACTIVE_SELECTION) @Nullable Object selection) {
    if (selection instanceof IFile file
        && file.equals(selected())
        && viewer.getTree().isFocusControl()) {
      // Parts cannot be opened while the selection is still being injected.
      desk.later(() -> show(Library.path(file)));
    }
  }

  private void show(Path file) {
    if (desk.file().filter(file::equals).isEmpty() && hinted++ < HINTS) {
      desk.say("Enter keeps this table in a tab; Enter there goes on to the board.");
    }
    desk.open(new TableInput.OfFile(file), false);
  }

  @Inject
  @Optional
  void reveal(@UIEventTopic(Opening.REVEAL) IResource resource) {
    refresh();
    viewer.setSelection(new StructuredSelection(resource), true);
    viewer.setExpandedState(resource, true);
  }

  @Focus
  void focus() {
    viewer.getTree().setFocus();
  }

  private @Nullable Object selected() {
    return viewer.getStructuredSelection().getFirstElement();
  }

  private void open() {
    Object selected = selected();
    if (selected instanceof IFile file) {
      desk.later(() -> new Opening(desk).file(Library.path(file)));
    } else if (selected != null) {
      viewer.setExpandedState(selected, !viewer.getExpandedState(selected));
    }
  }

  private void key(Event event) {
    Object selected = selected();
    if (selected != null && (event.keyCode == SWT.ARROW_RIGHT || event.keyCode == SWT.ARROW_LEFT)) {
      viewer.setExpandedState(selected, event.keyCode == SWT.ARROW_RIGHT);
    } else if (event.keyCode == SWT.DEL) {
      desk.extensions().verb("remove").run(desk);
    }
  }
}
