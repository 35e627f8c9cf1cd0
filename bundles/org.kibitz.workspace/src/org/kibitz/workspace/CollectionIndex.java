package org.kibitz.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.jobs.Job;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;

/**
 * Keeps the search index up to date with the collections, in a job. It costs nothing until the user
 * first searches; from then on it follows every change, in later runs too. Any thread may use it.
 */
public final class CollectionIndex {
  private static final String WANTED = "indexing";

  /** Lets a burst of changes pass before the files are looked at. */
  private static final int SETTLE_MILLIS = 200;

  /** Lets the window open, and its first table fill, before the files are looked at. */
  private static final int START_MILLIS = 5000;

  private final Library library;
  private final SearchIndex index;
  private final Runnable outdated;
  private final Job job;
  private final ListenerList<Runnable> listeners = new ListenerList<>();
  private final AtomicInteger publications = new AtomicInteger();
  private final AtomicInteger edition = new AtomicInteger();
  private volatile Activity activity = Activity.IDLE;
  private volatile int percent;
  private volatile List<String> failures = List.of();
  private Map<Path, ReadOptions> indexed = Map.of();

  /** What the index is doing. */
  public enum Activity {
    IDLE,
    READING,
    /** Another program is updating the index. */
    WAITING,
    /** The user cancelled the job, and it stays so until {@link CollectionIndex#resume}. */
    STOPPED
  }

  /** Takes what to run when the {@link #edition} has changed. */
  CollectionIndex(Library library, Runnable outdated) {
    this.library = library;
    this.outdated = outdated;
    index = SearchIndex.ofUser(library.kinds());
    job = Jobs.create("Index the collections", this::update, why -> end(List.of(why)));
    request(START_MILLIS);
  }

  /** Answers searches with what has been indexed so far. */
  public SearchIndex searches() {
    return index;
  }

  /** Says that the user searches, and looks for changed files now. */
  public void want() {
    if (!Stored.node().getBoolean(WANTED, false)) {
      Stored.node().putBoolean(WANTED, true);
      Stored.saveSoon();
    }
    request(0);
    job.wakeUp();
  }

  /** Stops indexing; what has been stored stays. */
  public void stop() {
    job.cancel();
  }

  /** Goes on after a stop. */
  public void resume() {
    report(Activity.IDLE);
    want();
  }

  /** What it is doing now. */
  public Activity activity() {
    return activity;
  }

  /** How much of the changed files has been read. */
  public int percent() {
    return percent;
  }

  /** A line on each file that the last update could not read. */
  public List<String> failures() {
    return failures;
  }

  /** Grows whenever a search may give other hits than before, in mid-update too. */
  public int publications() {
    return publications.get();
  }

  /** Grows after each update that found a file added, changed or gone. */
  public int edition() {
    return edition.get();
  }

  /** Those who hear, on any thread, that an answer of this class has changed. */
  public ListenerList<Runnable> listeners() {
    return listeners;
  }

  void filesChanged() {
    request(SETTLE_MILLIS);
  }

  private void request(int delay) {
    if (activity != Activity.STOPPED && Stored.node().getBoolean(WANTED, false)) {
      job.schedule(delay);
    }
  }

  private void update(Progress progress) throws IOException {
    var hearing = new Hearing(progress);
    var files = new LinkedHashMap<Path, ReadOptions>();
    for (Path root : library.paths()) {
      library
          .kinds()
          .files(root, hearing::failed)
          .forEach(file -> files.put(file, library.options(file)));
    }
    try {
      index.update(files, hearing);
    } catch (CancellationException e) {
      report(Activity.STOPPED);
      throw e;
    }
    if (hearing.readAny || !files.equals(indexed) || !hearing.failed.equals(failures)) {
      indexed = files;
      edition.incrementAndGet();
      outdated.run();
    }
    end(hearing.failed);
  }

  private void end(List<String> failed) {
    failures = List.copyOf(failed);
    percent = 0;
    report(Activity.IDLE);
  }

  private void report(Activity now) {
    activity = now;
    listeners.forEach(Runnable::run);
  }

  void close() {
    job.cancel();
    try {
      index.close();
    } catch (IOException e) {
      ILog.of(CollectionIndex.class).warn("Cannot close the index", e);
    }
  }

  private final class Hearing implements UpdateListener {
    private final Progress progress;
    private final List<String> failed = new ArrayList<>();
    private boolean readAny;

    Hearing(Progress progress) {
      this.progress = progress;
    }

    @Override
    public void reached(long done, long total) {
      progress.reached(done, total);
      int now = (int) (100 * done / Math.max(total, 1));
      if (now != percent) {
        percent = now;
        report(Activity.READING);
      }
    }

    @Override
    public void reading(Path file) {
      if (!readAny) {
        readAny = true;
        report(Activity.READING);
      }
    }

    @Override
    public boolean isCancelled() {
      return progress.isCancelled();
    }

    @Override
    public void failed(IOException failure) {
      failed.add(FileProblem.describe(failure));
    }

    @Override
    public void waiting() {
      report(Activity.WAITING);
    }

    @Override
    public void published() {
      publications.incrementAndGet();
      report(activity);
    }
  }
}
