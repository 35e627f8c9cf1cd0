package org.kibitz.ide;

import java.util.List;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jface.action.IContributionItem;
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
    // The board's own keys and buttons serve for stepping.
    List<Verb> verbs =
        desk.extensions().verbs().stream().filter(verb -> !verb.isBoardKey()).toList();
    return VerbMenus.items(verbs, desk).toArray(IContributionItem[]::new);
  }
}
