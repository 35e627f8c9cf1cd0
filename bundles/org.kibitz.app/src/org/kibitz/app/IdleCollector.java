package org.kibitz.app;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/**
 * Collects old garbage while the user pauses, as the Eclipse IDE does. The serial collector would
 * rather grow the heap to its limit, so closed tables and finished indexing would stay resident.
 */
final class IdleCollector {
  private static final int PAUSE_MILLIS = 3000;

  /** Less growth than this, or than half of what is live, is not worth stopping for. */
  private static final long LEAST_GROWTH = 128L << 20;

  private final Display display;
  private boolean touched;
  private long live;

  private IdleCollector(Display display) {
    this.display = display;
  }

  static void install(Display display) {
    var collector = new IdleCollector(display);
    for (int input : new int[] {SWT.KeyDown, SWT.MouseDown, SWT.MouseVerticalWheel}) {
      display.addFilter(input, _ -> collector.touched = true);
    }
    display.timerExec(PAUSE_MILLIS, collector::look);
  }

  private void look() {
    if (!touched && used() - live > Math.max(LEAST_GROWTH, live / 2)) {
      System.gc();
      live = used();
    }
    touched = false;
    display.timerExec(PAUSE_MILLIS, this::look);
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
