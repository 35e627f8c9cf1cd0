package org.kibitz.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.Progress;

/**
 * Runs slow work away from the thread that draws, one piece at a time. Newer work cancels the
 * older, whose result is dropped. Only the thread that draws calls it, and it answers on that one.
 */
final class Errand {
  private static final int WHOLE = 100;

  private final Stage stage;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name("errand").factory());
  private volatile @Nullable Attempt current;

  /** Work that ends soon after its progress is cancelled. */
  interface Work<T> {
    T run(Progress progress) throws IOException;
  }

  private final class Attempt implements Progress {
    private volatile int percent;

    @Override
    public void reached(long done, long total) {
      percent = total == 0 ? 0 : (int) (WHOLE * done / total);
    }

    @Override
    public boolean isCancelled() {
      return current != this;
    }
  }

  Errand(Stage stage) {
    this.stage = stage;
  }

  /** Starts work whose failure is only reported. */
  <T> void start(Work<T> work, Consumer<T> done) {
    start(work, done, stage::report);
  }

  <T> void start(Work<T> work, Consumer<T> done, Consumer<IOException> failed) {
    var attempt = new Attempt();
    current = attempt;
    stage.expect();
    thread.execute(() -> {
      Runnable outcome = outcome(work, attempt, done, failed);
      stage.deliver(() -> {
        if (!attempt.isCancelled()) {
          current = null;
          outcome.run();
        }
      });
    });
  }

  private static <T> Runnable outcome(
      Work<T> work, Progress progress, Consumer<T> done, Consumer<IOException> failed) {
    try {
      progress.checkCancelled();
      T result = work.run(progress);
      return () -> done.accept(result);
    } catch (IOException e) {
      return () -> failed.accept(e);
    } catch (RuntimeException | Error e) {
      return () -> {
        throw e;
      };
    }
  }

  boolean isRunning() {
    return current != null;
  }

  /** How far the running work has come. */
  int percent() {
    Attempt attempt = current;
    return attempt == null ? WHOLE : attempt.percent;
  }

  void cancel() {
    current = null;
  }

  /** Cancels for good, and closes what the work uses once that has stopped. */
  void closeWith(Closeable used) {
    cancel();
    thread.execute(() -> {
      try {
        used.close();
      } catch (IOException e) {
        stage.post(() -> stage.report(e));
      }
    });
    close();
  }

  /** Cancels for good. The thread is not interrupted, as that would close a file that it reads. */
  void close() {
    cancel();
    thread.shutdown();
  }
}
