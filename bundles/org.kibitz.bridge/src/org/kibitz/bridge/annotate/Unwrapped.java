package org.kibitz.bridge.annotate;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.read.Decoder;
import org.kibitz.notation.io.Charsets;

/** A stream freed of any gzip and UTF-16, which remembers how it was stored. */
final class Unwrapped {
  private final boolean packed;
  private final Charset charset;
  private final boolean wide;
  private final InputStream text;
  private long consumed;

  /** The caller closes the stream. An encoding that is named holds unless a mark names another. */
  Unwrapped(InputStream stored, @Nullable Charset encoding) throws IOException {
    InputStream in = new BufferedInputStream(new Counted(stored));
    byte[] head = peek(in);
    packed = (head[0] & 0xFF | (head[1] & 0xFF) << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
    if (packed) {
      in = new BufferedInputStream(new GZIPInputStream(in));
      head = peek(in);
    }
    Charset marked = Charsets.ofMark(head);
    Charset named = marked != null ? marked : encoding != null ? encoding : StandardCharsets.UTF_8;
    // Plain "UTF-16" is big-endian without a mark, and would write one before each piece.
    charset = named.equals(StandardCharsets.UTF_16) ? StandardCharsets.UTF_16BE : named;
    wide = Charsets.isWide(charset);
    text = wide ? Transcoding.narrow(in, charset, marked != null) : in;
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(Integer.BYTES);
    byte[] head = Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES);
    in.reset();
    return head;
  }

  /** Reads the {@link #text}. Only messages depend on it, since no byte is ever rewritten. */
  Decoder decoder() {
    return wide ? Decoder.UTF_8 : Decoder.of(charset);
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
    return wide ? Transcoding.widen(out, charset) : out;
  }

  /** About how far into the stored bytes a recent offset in the text lies. */
  long storedOffset(long offset) {
    return Math.min(consumed, wide ? 2 * offset : offset);
  }

  /** How many of the stored bytes have been read. */
  long consumed() {
    return consumed;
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
