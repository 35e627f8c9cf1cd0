package org.kibitz.notation.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Waits for work on other threads. */
public final class Tasks {
  private Tasks() {}

  /** The result of some work, or its failure as if it had been done on this thread. */
  public static <T> T await(CompletableFuture<T> work) throws IOException {
    try {
      return work.join();
    } catch (CompletionException wrapped) {
      switch (wrapped.getCause()) {
        case UncheckedIOException e -> throw e.getCause();
        case RuntimeException e -> throw e;
        case Error e -> throw e;
        case null, default -> throw wrapped;
      }
    }
  }
}
