package org.kibitz.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Control;

/** Makes JFace menus of verbs. */
public final class VerbMenus {
  private VerbMenus() {}

  /** Gives a control a context menu of the verbs with these ids. */
  public static MenuManager attach(Control control, Desk desk, String... ids) {
    return attach(control, desk, Stream.of(ids).map(desk.extensions()::verb).toList());
  }

  /** Gives a control a context menu of verbs. */
  public static MenuManager attach(Control control, Desk desk, List<Verb> verbs) {
    var manager = new MenuManager();
    manager.setRemoveAllWhenShown(true);
    manager.addMenuListener(menu -> items(verbs, desk).forEach(menu::add));
    control.setMenu(manager.createContextMenu(control));
    control.addDisposeListener(_ -> manager.dispose());
    return manager;
  }

  /** Menu items for verbs, enabled as the verbs are now, with a line between their groups. */
  public static List<IContributionItem> items(List<Verb> verbs, Desk desk) {
    var items = new ArrayList<IContributionItem>();
    Verb before = verbs.getFirst();
    for (Verb verb : verbs) {
      if (verb.menu() != before.menu() || verb.group() != before.group()) {
        items.add(new Separator());
      }
      before = verb;
      items.add(new ActionContributionItem(action(verb, desk)));
    }
    return items;
  }

  /** An action for a verb, enabled as the verb is now. */
  public static IAction action(Verb verb, Desk desk) {
    IAction action = action(verb.label(), () -> verb.run(desk));
    action.setEnabled(verb.enabled().test(desk));
    return action;
  }

  /** An action that runs something. */
  public static IAction action(String label, Runnable work) {
    return new Action(label) {
      @Override
      public void run() {
        work.run();
      }
    };
  }
}
