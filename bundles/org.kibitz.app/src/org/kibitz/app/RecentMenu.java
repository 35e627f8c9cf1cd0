package org.kibitz.app;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.ui.menu.MDirectMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.kibitz.ui.Opening;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.RecentFiles;

/** Fills the menu of recent files each time that it opens. */
public final class RecentMenu {
  @AboutToShow
  void fill(List<MMenuElement> items, EModelService models) {
    for (Path file : new RecentFiles().list()) {
      Verb open =
          Verb.of("recent", Verb.Place.FILE, 0, "", desk -> new Opening(desk).paths(List.of(file)));
      items.add(item(models, Swt.label(file.getFileName() + " — " + file.getParent()), open));
    }
    if (items.isEmpty()) {
      Verb none = Verb.of("recent", Verb.Place.FILE, 0, "", _ -> {}).when(_ -> false);
      items.add(item(models, "None yet", none));
    }
  }

  private static MMenuElement item(EModelService models, String label, Verb verb) {
    MDirectMenuItem item = models.createModelElement(MDirectMenuItem.class);
    item.setLabel(label);
    item.setObject(new VerbHandler(verb));
    return item;
  }
}
