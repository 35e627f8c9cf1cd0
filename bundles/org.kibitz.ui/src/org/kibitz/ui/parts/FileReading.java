package org.kibitz.ui.parts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameList;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Stamp;
import org.kibitz.workspace.Jobs;
import org.kibitz.workspace.Library;

/** One reading of a file into a table, in a job. */
final class FileReading implements Reading {
  private static final long REPORT_NANOS = 100_000_000;

  private final Library library;
  private final Path path;
  private final ReadOptions options;
  private final Job job;
  private volatile @Nullable GameFile file;
  private volatile @Nullable Stamp stamp;
  private volatile String failure = "";
  private volatile int percent;
  private volatile boolean done;
  private boolean closed;
  private long reportDue = System.nanoTime();

  /** Starts reading; {@code changed} hears of the first rows, then ten times a second. */
  FileReading(Library library, Path path, Runnable changed) {
    this.library = library;
    this.path = path;
    this.options = library.options(path);
    job = Jobs.create("Read " + path.getFileName(), p -> read(p, changed), this::fail);
    job.setSystem(true);
    job.addJobChangeListener(
        IJobChangeListener.onDone(_ -> {
          done = true;
          changed.run();
        }));
    job.schedule();
  }

  private void fail(String why) {
    failure = why.replace(path.toString(), String.valueOf(path.getFileName()));
  }

  private void read(Progress monitor, Runnable changed) throws IOException {
    stamp = Stamp.of(path);
    GameFile opened = library.open(path, monitor);
    synchronized (this) {
      if (closed) {
        opened.close();
        return;
      }
      file = opened;
    }
    Progress reports =
        (reached, total) -> {
          percent = (int) (100 * reached / total);
          if (opened.table().size() > 0 && System.nanoTime() - reportDue >= 0) {
            reportDue = System.nanoTime() + REPORT_NANOS;
            changed.run();
          }
        };
    opened.scan(opened.kind().columns(), reports.orCancelledWhen(monitor::isCancelled));
  }

  @Override
  public Optional<GameList> games() {
    return file instanceof GameFile opened ? Optional.of(opened) : Optional.empty();
  }

  @Override
  public boolean isDone() {
    return done;
  }

  @Override
  public int percent() {
    return percent;
  }

  @Override
  public String failure() {
    return failure;
  }

  @Override
  public boolean isStale() throws IOException {
    Stamp now = Files.exists(path) ? Stamp.of(path) : null;
    return !Objects.equals(now, stamp) || !options.equals(library.options(path));
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    job.cancel();
    GameFile opened = file;
    if (opened != null) {
      opened.close();
    }
  }
}
