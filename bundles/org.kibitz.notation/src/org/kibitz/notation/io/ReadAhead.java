package org.kibitz.notation.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Fetches the next block of a source on a thread of its own, while the reader works on one. */
final class ReadAhead implements Supply {
  private static final int BLOCK_BYTES = 1 << 20;

  private final Source.Access access;
  private final long size;
  private final ExecutorService fetcher = Executors.newSingleThreadExecutor();
  private ByteBuffer current = ByteBuffer.allocateDirect(BLOCK_BYTES).limit(0);
  private CompletableFuture<ByteBuffer> next;
  private long fetched;

  ReadAhead(Source.Access access, long size) {
    this.access = access;
    this.size = size;
    this.next = fetch(ByteBuffer.allocateDirect(BLOCK_BYTES));
  }

  private CompletableFuture<ByteBuffer> fetch(ByteBuffer block) {
    long offset = fetched;
    block.clear().limit((int) Math.min(BLOCK_BYTES, size - offset));
    fetched += block.limit();
    Supplier<ByteBuffer> read =
        () -> {
          try {
            access.readFully(offset, block);
            return block.flip();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    return CompletableFuture.supplyAsync(read, fetcher);
  }

  @Override
  public void readFully(long offset, byte[] into, int at, int length) throws IOException {
    for (int done = 0; done < length; ) {
      if (!current.hasRemaining()) {
        turn();
      }
      int count = Math.min(length - done, current.remaining());
      current.get(into, at + done, count);
      done += count;
    }
  }

  private void turn() throws IOException {
    ByteBuffer spent = current;
    current = Tasks.await(next);
    next = fetch(spent);
  }

  @Override
  public void close() throws IOException {
    fetcher.close();
    access.close();
  }
}
