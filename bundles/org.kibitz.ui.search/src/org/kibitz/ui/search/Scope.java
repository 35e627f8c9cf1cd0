package org.kibitz.ui.search;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.Swt;

/** A button whose menu chooses the collections to search. With none ticked, all are searched. */
final class Scope {
  private final Desk desk;
  private final Button button;
  private final Runnable changed;
  private final Set<Path> chosen = new LinkedHashSet<>();

  Scope(Composite parent, Desk desk, Runnable changed) {
    this.desk = desk;
    this.changed = changed;
    button = new Button(parent, SWT.PUSH);
    button.setToolTipText("Choose the collections to search");
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(button);
    button.setMenu(new Menu(button));
    button.getMenu().addListener(SWT.Show, _ -> fill(button.getMenu()));
    button.addListener(
        SWT.Selection,
        _ -> {
          button.getMenu().setLocation(button.toDisplay(0, button.getSize().y));
          button.getMenu().setVisible(true);
        });
    desk.onLibraryChange(button, () -> change(() -> chosen.retainAll(desk.library().paths())));
    label();
  }

  /** Tells the files that are chosen now, on any thread. */
  Predicate<Path> files() {
    List<Path> roots = List.copyOf(chosen);
    return file -> roots.isEmpty() || roots.stream().anyMatch(file::startsWith);
  }

  private void fill(Menu menu) {
    Stream.of(menu.getItems()).forEach(MenuItem::dispose);
    item(menu, "All Collections", chosen.isEmpty(), chosen::clear);
    new MenuItem(menu, SWT.SEPARATOR).setEnabled(false);
    for (Path root : desk.library().paths()) {
      boolean ticked = chosen.contains(root);
      item(menu, name(root), ticked, ticked ? () -> chosen.remove(root) : () -> chosen.add(root));
    }
  }

  private void item(Menu menu, String label, boolean ticked, Runnable action) {
    var item = new MenuItem(menu, SWT.CHECK);
    item.setText(label);
    item.setSelection(ticked);
    item.addListener(SWT.Selection, _ -> change(action));
  }

  private void change(Runnable action) {
    int before = chosen.size();
    action.run();
    if (chosen.size() != before) {
      label();
      changed.run();
    }
  }

  private void label() {
    String what =
        switch (chosen.size()) {
          case 0 -> "all collections";
          case 1 -> name(chosen.iterator().next());
          default -> chosen.size() + " collections";
        };
    button.setText("In " + what + " ▾");
  }

  private static String name(Path root) {
    return Swt.label(Objects.requireNonNullElse(root.getFileName(), root).toString());
  }
}
