package org.kibitz.app;

import jakarta.inject.Inject;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.ProgressProvider;
import org.eclipse.e4.core.di.annotations.Optional;
import org.eclipse.e4.ui.di.UIEventTopic;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.ProgressBar;
import org.kibitz.ui.Host;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Jobs;

/** The last message, and the progress of long work with a button to cancel it. */
public final class StatusBar {

  private static final int POLL_MILLIS = 200;
  private static final int STEPS = 1000;

  private final CLabel message;
  private final Composite work;
  private final Label title;
  private final ProgressBar bar;
  private final Deque<Watched> running = new ConcurrentLinkedDeque<>();
  private final Runnable poll = this::showWork;
  private final Runnable forget = () -> say("");

  /** Made by the workbench. */
  @Inject
  public StatusBar(Composite parent) {
    var root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 0).applyTo(root);
    message = new CLabel(root, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(message);
    work = new Composite(root, SWT.NONE);
    GridDataFactory.swtDefaults().applyTo(work);
    RowLayoutFactory.fillDefaults().center(true).wrap(false).spacing(8).applyTo(work);
    title = new Label(work, SWT.NONE);
    bar = new ProgressBar(work, SWT.SMOOTH);
    bar.setMaximum(STEPS);
    var cancel = new Link(work, SWT.NONE);
    cancel.setText("<a>Cancel</a>");
    cancel.addListener(SWT.Selection, _ -> cancelShown());
    work.setVisible(false);
    Display display = parent.getDisplay();
    Job.getJobManager()
        .setProgressProvider(
            new ProgressProvider() {
              @Override
              @NonNullByDefault({})
              public IProgressMonitor createMonitor(Job job) {
                var watched = new Watched(job);
                if (!job.isSystem() && job.belongsTo(Jobs.FAMILY)) {
                  running.add(watched);
                  UiThread.later(display, root, () -> display.timerExec(POLL_MILLIS, poll));
                }
                return watched;
              }
            });
    root.addDisposeListener(_ -> Job.getJobManager().setProgressProvider(null));
  }

  @Inject
  @Optional
  void say(@UIEventTopic(WindowHost.STATUS) String text) {
    if (!message.isDisposed()) {
      message.setText(Swt.label(text));
      message.getDisplay().timerExec(text.isEmpty() ? -1 : Host.MESSAGE_MILLIS, forget);
    }
  }

  private void cancelShown() {
    if (running.peekLast() instanceof Watched shown) {
      shown.job.cancel();
    }
  }

  private void showWork() {
    running.removeIf(watched -> watched.job.getState() == Job.NONE);
    if (work.isDisposed()) {
      return;
    }
    work.setVisible(!running.isEmpty());
    if (!running.isEmpty()) {
      Watched latest = running.getLast();
      title.setText(Swt.label(latest.job.getName()));
      bar.setSelection((int) (STEPS * latest.part));
      title.requestLayout();
      work.getDisplay().timerExec(POLL_MILLIS, poll);
    }
  }

  private static final class Watched extends NullProgressMonitor {
    private final Job job;
    private int total = 1;
    private volatile double part;

    Watched(Job job) {
      this.job = job;
    }

    @Override
    public void beginTask(@Nullable String name, int totalWork) {
      total = Math.max(1, totalWork);
    }

    @Override
    public void worked(int amount) {
      part += (double) amount / total;
    }
  }
}
