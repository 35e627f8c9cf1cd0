package org.kibitz.ui;

import org.eclipse.e4.core.contexts.ContextFunction;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.IInjector;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Shell;

/** Gives each window one {@link Desk}, the first time that something in it asks. */
public final class DeskFunction extends ContextFunction {
  @Override
  @NonNullByDefault({})
  public Object compute(IEclipseContext context, String key) {
    MWindow window =
        context.get(MWindow.class.getName()) instanceof MWindow own
            ? own
            : context.get(MApplication.class).getChildren().getFirst();
    IEclipseContext home = window.getContext();
    if (home == null || !(window.getWidget() instanceof Shell shell)) {
      return IInjector.NOT_A_VALUE;
    }
    if (home.getLocal(key) instanceof Desk known) {
      return known;
    }
    var desk = new Desk(home, shell);
    home.set(key, desk);
    return desk;
  }
}
