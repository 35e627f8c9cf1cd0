package org.kibitz.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;

/** Runs Kibitz's work as platform jobs, in one family that tests and shutdown can wait for. */
public final class Jobs {
  /** The family of every job made here. */
  public static final Object FAMILY = new Object();

  private static final int TICKS = 1000;

  private Jobs() {}

  /** Work that reads or writes files. */
  public interface Work {
    /** Does it, or throws a {@link CancellationException} when the progress says so. */
    void run(Progress progress) throws IOException, CoreException;
  }

  /**
   * A job that is not scheduled yet.
   *
   * @param failed hears, on the job's thread, one line on why the work failed
   */
  public static Job create(String title, Work work, Consumer<String> failed) {
    return new Job(title) {
      @Override
      @NonNullByDefault({})
      protected IStatus run(IProgressMonitor monitor) {
        try {
          work.run(new MonitorProgress(SubMonitor.convert(monitor, title, TICKS)));
        } catch (CancellationException | OperationCanceledException e) {
          return Status.CANCEL_STATUS;
        } catch (IOException e) {
          failed.accept(FileProblem.describe(e));
        } catch (UncheckedIOException e) {
          failed.accept(FileProblem.describe(e.getCause()));
        } catch (CoreException e) {
          failed.accept(e.getStatus().getMessage());
        } catch (OutOfMemoryError e) {
          failed.accept(
              "There is not enough memory for this. Close other tables, or split the file.");
        } catch (RuntimeException e) {
          // The platform logs it, but whoever waits for the work must hear of it too.
          failed.accept("Kibitz has a fault, which is in the workspace's log: " + e);
          throw e;
        }
        return Status.OK_STATUS;
      }

      @Override
      public boolean belongsTo(@Nullable Object family) {
        return family == FAMILY;
      }
    };
  }

  /** A job that the user does not see, and whose failure goes to the log. */
  public static Job quiet(String title, Work work) {
    Job job = create(title, work, message -> ILog.of(Jobs.class).warn(title + ": " + message));
    job.setSystem(true);
    return job;
  }

  /** Lets the platform's own long operations be cancelled through a progress. */
  static IProgressMonitor monitor(Progress progress) {
    return new NullProgressMonitor() {
      @Override
      public boolean isCanceled() {
        return progress.isCancelled();
      }
    };
  }

  private static final class MonitorProgress implements Progress {
    private final IProgressMonitor monitor;
    private int ticked;

    MonitorProgress(IProgressMonitor monitor) {
      this.monitor = monitor;
    }

    @Override
    public synchronized void reached(long done, long total) {
      int due = total <= 0 ? 0 : (int) ((double) done / total * TICKS);
      if (due > ticked) {
        monitor.worked(due - ticked);
        ticked = due;
      }
    }

    @Override
    public boolean isCancelled() {
      return monitor.isCanceled();
    }
  }
}
