package org.kibitz.bridge.annotate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.kibitz.notation.io.Progress;

/**
 * Solving that goes on in the background, with its results taken in the order of asking, on the one
 * thread that asks. It keeps every solver busy and the memory bounded.
 */
public final class Backlog {
  /** Enough for the other threads to carry on while one has a deal far harder than most. */
  private static final int ENTRIES_PER_THREAD = 256;

  private static final long MAX_BYTES = 32 << 20;
  private static final int POLL_MILLIS = 50;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final int maxEntries;
  private final Progress progress;
  private long bytes;

  private record Entry(Future<?> work, long bytes, Runnable sequel) {}

  /** A backlog whose waiting ends in a {@link CancellationException} if the progress asks. */
  public Backlog(int threads, Progress progress) {
    this.maxEntries = threads * ENTRIES_PER_THREAD;
    this.progress = progress;
  }

  /** Queues work that holds on to some bytes. Runs the sequels that are due, and waits if full. */
  public void add(Future<?> work, long heldBytes, Runnable sequel) {
    entries.add(new Entry(work, heldBytes, sequel));
    bytes += heldBytes;
    while (!entries.isEmpty()
        && (entries.size() > maxEntries
            || bytes > MAX_BYTES
            || entries.element().work().isDone())) {
      takeFirst();
    }
  }

  /** Waits for all the work and runs its sequels. */
  public void finish() {
    while (!entries.isEmpty()) {
      takeFirst();
    }
  }

  private void takeFirst() {
    Entry first = entries.remove();
    bytes -= first.bytes();
    do {
      progress.checkCancelled();
    } while (!ended(first.work()));
    first.sequel().run();
  }

  private static boolean ended(Future<?> work) {
    try {
      work.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e.getCause());
    }
  }
}
