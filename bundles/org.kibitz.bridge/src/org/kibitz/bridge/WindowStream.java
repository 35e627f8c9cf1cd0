package org.kibitz.bridge;

import java.io.IOException;
import java.io.InputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.kibitz.notation.io.ByteWindow;

/** A source as a stream, which is all that the parsers know, since they also run in a browser. */
@NonNullByDefault({})
final class WindowStream extends InputStream {
  private final ByteWindow window;
  private int at;

  WindowStream(ByteWindow window) {
    this.window = window;
  }

  private boolean hasMore() throws IOException {
    if (at == window.limit() && window.slide(at)) {
      at = 0;
    }
    return at < window.limit();
  }

  @Override
  public int read() throws IOException {
    return hasMore() ? window.bytes()[at++] & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!hasMore()) {
      return -1;
    }
    int count = Math.min(length, window.limit() - at);
    System.arraycopy(window.bytes(), at, into, offset, count);
    at += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    window.close();
  }
}
