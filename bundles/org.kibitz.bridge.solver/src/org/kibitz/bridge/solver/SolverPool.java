package org.kibitz.bridge.solver;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;

/**
 * Solves on several threads, each with a {@link Solver} of its own. Any thread may use a pool.
 *
 * <p>Work starts in the order given. Cancelling a future stops its search within a few
 * milliseconds. The queue has no limit, so a caller with a stream of deals should keep only a few
 * dozen futures a thread outstanding. An idle thread ends after a while and frees its memory.
 */
public final class SolverPool implements AutoCloseable {
  private static final int IDLE_SECONDS = 60;

  private final ThreadPoolExecutor executor;
  private final ThreadLocal<Solver> solvers = ThreadLocal.withInitial(Solver::new);
  private volatile boolean closed;

  /** A pool with a thread for each core. */
  public SolverPool() {
    this(Runtime.getRuntime().availableProcessors());
  }

  /** A pool with this many threads, at least one. */
  public SolverPool(int threads) {
    executor =
        new ThreadPoolExecutor(
            threads,
            threads,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("Solver ", 1).daemon().factory());
    executor.allowCoreThreadTimeOut(true);
  }

  /**
   * The table of a deal. Its strains are solved side by side, and with threads to spare its rows.
   */
  public CompletableFuture<TrickTable> table(Deal deal) {
    var table = new CompletableFuture<TrickTable>();
    int[][] byStrain = new int[Strain.ALL.size()][Seat.ALL.size()];
    List<List<Seat>> groups = declarerGroups();
    var unsolved = new AtomicInteger(byStrain.length * groups.size());
    for (List<Seat> declarers : groups) {
      for (Strain strain : TrickTable.STRAINS) {
        run(
            table,
            solver -> {
              solver.solve(deal, strain, declarers, byStrain[strain.ordinal()]);
              if (unsolved.decrementAndGet() == 0) {
                table.complete(
                    TrickTable.of((seat, column) -> byStrain[column.ordinal()][seat.ordinal()]));
              }
            });
      }
    }
    return table;
  }

  /** Declarers solved together share their proofs, so they are parted only to use idle threads. */
  private List<List<Seat>> declarerGroups() {
    int threads = executor.getQueue().isEmpty() ? executor.getCorePoolSize() : 1;
    int size =
        Seat.ALL.size() / Math.min(Math.ceilDiv(threads, Strain.ALL.size()), Seat.ALL.size());
    return TrickTable.DECLARERS.stream().gather(Gatherers.windowFixed(size)).toList();
  }

  /** Runs any work on one thread's solver, which the work must not keep. */
  public <T> CompletableFuture<T> submit(Function<Solver, T> work) {
    var result = new CompletableFuture<T>();
    run(result, solver -> result.complete(work.apply(solver)));
    return result;
  }

  private void run(CompletableFuture<?> result, Consumer<Solver> work) {
    executor.execute(() -> {
      if (closed) {
        result.cancel(false);
      }
      if (result.isDone()) {
        return;
      }
      try {
        Solver solver = solvers.get();
        solver.cancelWhen(() -> closed || result.isDone());
        work.accept(solver);
      } catch (RuntimeException | Error e) {
        result.completeExceptionally(e);
      }
    });
  }

  /** Cancels all unfinished work, without waiting for it to stop. */
  @Override
  public void close() {
    closed = true;
    executor.shutdown();
  }
}
