package org.kibitz.bridge.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.bridge.rules.Deal;

@Timeout(60)
class SolverPoolTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 8, 32})
  void severalThreadsGiveTheTablesThatOneDoes(int threads) {
    var random = new Random(4);
    List<Deal> deals = Stream.generate(() -> Deal.shuffled(random)).limit(4).toList();
    try (var pool = new SolverPool(threads)) {
      var futures = deals.stream().map(pool::table).toList();
      assertEquals(
          deals.stream().map(new Solver()::table).toList(),
          futures.stream().map(CompletableFuture::join).toList());
    }
  }

  @Test
  void cancellingFreesTheThread() throws InterruptedException {
    try (var pool = new SolverPool(1)) {
      startEndlessWork(pool).cancel(false);
      assertEquals(
          new Solver().table(SolverTest.SUIT_EACH), pool.table(SolverTest.SUIT_EACH).join());
    }
  }

  @Test
  void closingCancelsRunningAndWaitingWork() throws InterruptedException {
    var pool = new SolverPool(1);
    var running = startEndlessWork(pool);
    var waiting = pool.table(SolverTest.SUIT_EACH);
    pool.close();
    assertThrows(CancellationException.class, running::join);
    assertThrows(CancellationException.class, waiting::join);
  }

  @Test
  void aBadDealFailsItsFuture() {
    try (var pool = new SolverPool(2)) {
      var future = pool.table(new Deal(1, 2, 4, 0));
      var failure = assertThrows(CompletionException.class, future::join);
      assertInstanceOf(IllegalArgumentException.class, failure.getCause());
    }
  }

  private static CompletableFuture<Object> startEndlessWork(SolverPool pool)
      throws InterruptedException {
    var started = new CountDownLatch(1);
    var random = new Random(5);
    CompletableFuture<Object> work =
        pool.submit(solver -> {
          started.countDown();
          while (true) {
            solver.table(Deal.shuffled(random));
          }
        });
    started.await();
    return work;
  }
}
