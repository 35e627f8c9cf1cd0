package org.kibitz.ui;

import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** Gets from a job back to the widgets. */
public final class UiThread {
  private UiThread() {}

  /** Runs an action on the UI thread, unless its owner is gone by then. Any thread may call it. */
  public static void later(Display display, Widget owner, Runnable action) {
    try {
      display.asyncExec(() -> {
        if (!owner.isDisposed()) {
          action.run();
        }
      });
    } catch (SWTException e) {
      if (e.code != SWT.ERROR_DEVICE_DISPOSED) {
        throw e;
      }
    }
  }

  /** Makes of an action one that any thread may ask for, and that runs once for a burst. */
  public static Runnable coalesced(Widget owner, Runnable action) {
    Display display = owner.getDisplay();
    var pending = new AtomicBoolean();
    return () -> {
      if (!pending.getAndSet(true)) {
        later(
            display,
            owner,
            () -> {
              pending.set(false);
              action.run();
            });
      }
    };
  }

  /** Runs an action for each burst of calls to some listeners, while its owner lives. */
  public static void listen(ListenerList<Runnable> listeners, Widget owner, Runnable action) {
    Runnable listener = coalesced(owner, action);
    listeners.add(listener);
    owner.addListener(SWT.Dispose, _ -> listeners.remove(listener));
  }

  /** Makes of an action one that waits, while a control is out of sight, until it is painted. */
  public static Runnable whenInView(Control control, Runnable action) {
    var waiting = new AtomicBoolean();
    Runnable soon = coalesced(control, action);
    control.addListener(
        SWT.Paint,
        _ -> {
          if (waiting.getAndSet(false)) {
            soon.run();
          }
        });
    return () -> {
      waiting.set(!control.isVisible());
      if (!waiting.get()) {
        action.run();
      }
    };
  }
}
