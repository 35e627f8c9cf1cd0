package org.kibitz.bridge.annotate;

/** Takes a text piece by piece, in order. */
interface Destination {
  /** Takes the next piece, which is the same as the input's unless it is {@code changed}. */
  void write(byte[] piece, boolean changed);

  /** Whether there is no point in going on. */
  default boolean hasFailed() {
    return false;
  }
}
