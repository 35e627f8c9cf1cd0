package org.kibitz.notation.io;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Hears how far some long work has come, and may ask it to stop. Any thread may call it. */
public interface Progress {
  /** Hears nothing and never cancels. */
  Progress NONE = (_, _) -> {};

  /** Reports the work done so far, in the unit of the total; for reading, bytes. */
  void reached(long done, long total);

  /** Whether the work should stop. */
  default boolean isCancelled() {
    return false;
  }

  /** Throws a {@link CancellationException} if the work should stop. */
  default void checkCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  /** A view that passes on cancellation alone, for a part of the work with a total of its own. */
  default Progress silent() {
    return cancelledWhen(this::isCancelled);
  }

  /** This progress, which also cancels once the condition holds. */
  default Progress orCancelledWhen(BooleanSupplier condition) {
    Progress outer = this;
    return new Progress() {
      @Override
      public void reached(long done, long total) {
        outer.reached(done, total);
      }

      @Override
      public boolean isCancelled() {
        return condition.getAsBoolean() || outer.isCancelled();
      }
    };
  }

  /** Hears nothing, and cancels once the condition holds. */
  static Progress cancelledWhen(BooleanSupplier condition) {
    return NONE.orCancelledWhen(condition);
  }
}
