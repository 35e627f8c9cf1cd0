package org.kibitz.notation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Tasks;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/**
 * Checks one file on several threads. The caller cuts it into stretches of games and hands them to
 * the others; when those have enough to do, it replays a stretch itself.
 */
final class ParallelCheck implements Progress {
  /** How much text one task replays. */
  private static final int STRETCH_BYTES = 2 << 20;

  /**
   * How much is replayed on one thread first. Until the code is compiled, more threads only fight
   * over its profile counters and take the compiler's core.
   */
  static final int WARM_UP_BYTES = 96 << 20;

  private final GameFile file;
  private final int threads;
  private final long warmUpBytes;
  private final Consumer<Problem> problems;
  private final Progress progress;
  private final GameTable places;
  private final ExecutorService pool;
  private final Queue<CompletableFuture<Stretch>> running = new ArrayDeque<>();
  private Place next = Place.FIRST;
  private Tally tally = Tally.ZERO;
  private volatile boolean over;

  private record Stretch(Place first, Tally tally, List<Problem> problems, long end) {}

  ParallelCheck(
      GameFile file, int threads, long warmUpBytes, Consumer<Problem> problems, Progress progress) {
    this.file = file;
    this.threads = threads;
    this.warmUpBytes = warmUpBytes;
    this.problems = problems;
    this.progress = progress;
    this.places = new GameTable(file.kind().columns());
    this.pool =
        new ThreadPoolExecutor(
            threads - 1,
            threads - 1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(2 * threads),
            new ThreadPoolExecutor.CallerRunsPolicy());
  }

  Tally run() throws IOException {
    try {
      var rows = new RowWriter(places, List.of(), file.source()::decode);
      file.reader().scanSparsely(rows, STRETCH_BYTES, this);
      submit(file.source().size());
      collect(0);
      return tally;
    } finally {
      over = true;
      pool.close();
    }
  }

  /** Hears the scan, and hands on the games that it has passed. */
  @Override
  public void reached(long done, long total) {
    int rows = places.size();
    Place last = rows == 0 ? next : places.place(rows - 1);
    if (last.offset() - next.offset() >= STRETCH_BYTES) {
      submit(last.offset());
      next = last;
      collect(8 * threads);
    }
  }

  @Override
  public boolean isCancelled() {
    return over || progress.isCancelled();
  }

  private void submit(long end) {
    Place first = next;
    Executor runner = first.offset() < warmUpBytes ? Runnable::run : pool;
    running.add(CompletableFuture.supplyAsync(() -> check(first, end), runner));
  }

  private Stretch check(Place first, long end) {
    var found = new ArrayList<Problem>();
    try {
      return new Stretch(first, file.reader().check(first, end, found::add, silent()), found, end);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void collect(int keepRunning) {
    while (running.size() > keepRunning) {
      Stretch stretch;
      try {
        stretch = Tasks.await(running.remove());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      // A sparse scan has not counted the games between its places.
      int uncounted = (int) tally.games() + 1 - stretch.first().number();
      for (Problem found : stretch.problems()) {
        problems.accept(
            new Problem(found.game() + uncounted, found.line(), found.severity(), found.message()));
      }
      tally = tally.plus(stretch.tally());
      progress.reached(stretch.end(), file.source().size());
    }
  }
}
