package org.kibitz.ui;

import java.io.IOException;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.kibitz.notation.io.Progress;
import org.kibitz.workspace.Jobs;

/**
 * Background work of which only the newest matters: starting one cancels the one before, and a late
 * result is dropped. Used from the UI thread, where results arrive too.
 */
public final class Latest {
  private final Widget owner;
  private final Display display;
  private final String title;
  private @Nullable Job running;
  private int round;

  /** Work that gives a value. */
  public interface Task<T> {
    /** Does it, or throws a {@link CancellationException} when the progress says so. */
    T call(Progress progress) throws IOException, CoreException;
  }

  /** Work is cancelled when the owner is disposed. */
  public Latest(Widget owner, String title) {
    this.owner = owner;
    this.display = owner.getDisplay();
    this.title = title;
    owner.addListener(SWT.Dispose, _ -> cancel());
  }

  /** Starts a task; then either its result or one line on its failure is delivered. */
  public <T> void start(Task<T> task, Consumer<T> done, Consumer<String> failed) {
    cancel();
    int mine = round;
    Job job =
        Jobs.create(
            title,
            progress -> {
              T result = task.call(progress);
              deliver(mine, () -> done.accept(result));
            },
            message -> deliver(mine, () -> failed.accept(message)));
    job.setSystem(true);
    job.setPriority(Job.INTERACTIVE);
    running = job;
    job.schedule();
  }

  /** Cancels what is running, and drops its result. */
  public void cancel() {
    round++;
    Job job = running;
    if (job != null) {
      job.cancel();
    }
  }

  private void deliver(int started, Runnable result) {
    UiThread.later(
        display,
        owner,
        () -> {
          if (started == round) {
            result.run();
          }
        });
  }
}
