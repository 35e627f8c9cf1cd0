package org.kibitz.notation.io;

import java.io.Closeable;
import java.io.IOException;

/** Where a window or a stream gets its bytes, which it asks for in order and each once. */
interface Supply extends Closeable {
  void readFully(long offset, byte[] into, int at, int length) throws IOException;
}
