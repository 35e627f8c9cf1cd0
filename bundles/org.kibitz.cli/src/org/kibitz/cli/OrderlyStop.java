package org.kibitz.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl-C or a polite kill gives the work a moment to remove its drafts. */
final class OrderlyStop implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 2;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Runnable cancel;

  /** Guards work that the given action cancels. */
  OrderlyStop(Runnable cancel) {
    this.cancel = cancel;
    Runtime.getRuntime().addShutdownHook(new Thread(this::request));
  }

  private void request() {
    cancel.run();
    try {
      closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
  }
}
