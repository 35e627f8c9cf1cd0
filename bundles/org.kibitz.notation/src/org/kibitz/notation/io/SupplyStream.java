package org.kibitz.notation.io;

import java.io.IOException;
import java.io.InputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A source from an offset on, read straight into the buffer of whoever asks. */
final class SupplyStream extends InputStream {
  private final Supply supply;
  private final long size;
  private final Progress progress;
  private long offset;

  SupplyStream(Supply supply, long offset, long size, Progress progress) {
    this.supply = supply;
    this.offset = offset;
    this.size = size;
    this.progress = progress;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  @NonNullByDefault({})
  public int read(byte[] into, int at, int length) throws IOException {
    if (offset >= size) {
      return -1;
    }
    progress.reached(offset, size);
    progress.checkCancelled();
    int count = (int) Math.min(length, size - offset);
    supply.readFully(offset, into, at, count);
    offset += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    supply.close();
  }
}
