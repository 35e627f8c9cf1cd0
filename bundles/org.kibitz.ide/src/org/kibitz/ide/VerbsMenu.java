package org.kibitz.ide;

import java.util.ArrayList;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.VerbMenus;

/** Fills the IDE's Kibitz menu from the verbs, each time that it opens. */
public final class VerbsMenu extends CompoundContributionItem {
  @Override
  protected IContributionItem[] getContributionItems() {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
    Desk desk = window.getService(IEclipseContext.class).get(Desk.class);
    var items = new ArrayList<IContributionItem>();
    Verb.Place menu = Verb.Place.values()[0];
    for (Verb verb : desk.extensions().verbs()) {
      // The board's own keys and buttons serve for stepping.
      if (!verb.isBoardKey()) {
        if (verb.menu() != menu) {
          menu = verb.menu();
          items.add(new Separator());
        }
        items.add(new ActionContributionItem(VerbMenus.action(verb, desk)));
      }
    }
    return items.toArray(IContributionItem[]::new);
  }
}
