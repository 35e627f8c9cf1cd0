package org.kibitz.ui.parts;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameList;
import org.kibitz.ui.Latest;
import org.kibitz.workspace.CollectionIndex;
import org.kibitz.workspace.Jobs;

/** The hits of a search: as they were handed over, or found again after files have changed. */
final class HitsReading implements Reading {
  private final CollectionIndex index;
  private final int edition;
  private volatile @Nullable GameList games;
  private volatile String failure = "";
  private volatile boolean closed;

  /** Takes the hits as they are. */
  HitsReading(CollectionIndex index, GameList found) {
    this.index = index;
    edition = index.edition();
    games = found;
  }

  /** Starts the search again; {@code changed} hears that it is done. */
  HitsReading(CollectionIndex index, Latest.Task<GameList> search, Runnable changed) {
    this.index = index;
    edition = index.edition();
    Job job =
        Jobs.create(
            "Find games again",
            progress -> games = search.call(progress.orCancelledWhen(() -> closed)),
            why -> failure = why);
    job.setSystem(true);
    job.addJobChangeListener(IJobChangeListener.onDone(_ -> changed.run()));
    job.schedule();
  }

  @Override
  public Optional<GameList> games() {
    return games instanceof GameList found ? Optional.of(found) : Optional.empty();
  }

  @Override
  public boolean isDone() {
    return games != null || !failure.isEmpty();
  }

  @Override
  public int percent() {
    return isDone() ? 100 : 0;
  }

  @Override
  public String failure() {
    return failure;
  }

  @Override
  public boolean isStale() {
    return edition != index.edition();
  }

  @Override
  public void close() throws IOException {
    closed = true;
    if (games instanceof Closeable open) {
      open.close();
    }
  }
}
