package org.kibitz.notation.io;

import java.nio.file.Path;

/** The limit on how much text a packed file may give. */
public final class Expansion {
  /** Game files shrink about tenfold; one that unpacks to far more is refused. */
  private static final int MAX_FACTOR = 100;

  private static final long ALWAYS_ALLOWED_BYTES = 64 << 20;

  private Expansion() {}

  /** Refuses a file of which some stored bytes have given too many bytes of text. */
  public static void check(Path file, long stored, long text) throws FileProblem {
    if (text > ALWAYS_ALLOWED_BYTES + MAX_FACTOR * stored) {
      throw new FileProblem(
          file, "unpacks to over " + MAX_FACTOR + " times its size; unpack it yourself first");
    }
  }
}
