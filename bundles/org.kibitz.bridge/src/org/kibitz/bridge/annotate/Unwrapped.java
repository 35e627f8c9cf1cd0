package org.kibitz.bridge.annotate;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** A stream freed of any gzip and UTF-16, which remembers how it was stored. */
final class Unwrapped {
  private final boolean packed;
  private final @Nullable ByteOrder wide;
  private final InputStream text;
  private long consumed;

  /** The caller closes the stream. */
  Unwrapped(InputStream stored) throws IOException {
    InputStream in = new BufferedInputStream(new Counted(stored));
    int[] head = peek(in);
    packed = (head[0] | head[1] << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
    if (packed) {
      in = new BufferedInputStream(new GZIPInputStream(in));
      head = peek(in);
    }
    ByteOrder order = Utf16.order(head[0], head[1]);
    wide = order;
    text = order == null ? in : Utf16.narrow(in, order);
  }

  private static int[] peek(InputStream in) throws IOException {
    in.mark(2);
    int[] head = {in.read(), in.read()};
    in.reset();
    return head;
  }

  /** Bytes in which ASCII stands for itself. */
  InputStream text() {
    return text;
  }

  boolean isPacked() {
    return packed;
  }

  /** A stream that takes such bytes and writes them in the original encoding. */
  OutputStream encoded(OutputStream out) {
    ByteOrder order = wide;
    return order == null ? out : Utf16.widen(out, order);
  }

  /** About how far into the stored bytes a recent offset in the text lies. */
  long storedOffset(long offset) {
    return Math.min(consumed, wide == null ? offset : 2 * offset);
  }

  private final class Counted extends FilterInputStream {
    Counted(InputStream in) {
      super(in);
    }

    @Override
    @NonNullByDefault({})
    public int read(byte[] into, int from, int length) throws IOException {
      int count = in.read(into, from, length);
      consumed += Math.max(count, 0);
      return count;
    }
  }
}
