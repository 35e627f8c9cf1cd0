package org.kibitz.ui;

import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;

/** Makes JFace menus of verbs. */
public final class VerbMenus {
  private VerbMenus() {}

  /** Gives a control a context menu of the verbs with these ids. */
  public static MenuManager attach(Control control, Desk desk, String... ids) {
    var manager = new MenuManager();
    manager.setRemoveAllWhenShown(true);
    manager.addMenuListener(
        menu -> Stream.of(ids).forEach(id -> menu.add(action(desk.extensions().verb(id), desk))));
    control.setMenu(manager.createContextMenu(control));
    control.addDisposeListener(event -> manager.dispose());
    return manager;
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
