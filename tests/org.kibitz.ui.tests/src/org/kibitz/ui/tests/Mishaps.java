package org.kibitz.ui.tests;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.graphics.Resource;

/** Gathers what must never happen in any test: a logged error, or a leaked SWT resource. */
final class Mishaps {
  private static final Queue<Throwable> SEEN = new ConcurrentLinkedQueue<>();

  static {
    Resource.setNonDisposeHandler(SEEN::add);
    Platform.addLogListener((status, _) -> {
      if (status.matches(IStatus.ERROR)) {
        SEEN.add(new Error(status.getMessage(), status.getException()));
      }
    });
  }

  private Mishaps() {}

  /** Fails if there was one since the last call. A leak shows once its resource is collected. */
  static void requireNone() {
    Throwable first = SEEN.poll();
    SEEN.clear();
    if (first != null) {
      throw new AssertionError("The workbench had a mishap", first);
    }
  }
}
