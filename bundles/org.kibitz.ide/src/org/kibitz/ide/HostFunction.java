package org.kibitz.ide;

import org.eclipse.e4.core.contexts.ContextFunction;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;

/** Answers a window's context when it is asked for its {@link Host}. */
public final class HostFunction extends ContextFunction {
  @Override
  @NonNullByDefault({})
  public Object compute(IEclipseContext context, String key) {
    IWorkbenchWindow window = context.get(IWorkbenchWindow.class);
    var host = new IdeHost(window);
    window.getService(IEclipseContext.class).set(key, host);
    return host;
  }
}
