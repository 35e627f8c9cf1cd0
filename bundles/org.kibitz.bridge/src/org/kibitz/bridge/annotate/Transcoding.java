package org.kibitz.bridge.annotate;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Carries text in a wide encoding, such as UTF-16, to UTF-8 and back without changing it. */
final class Transcoding {
  private static final int BUFFER_CHARS = 8192;

  private Transcoding() {}

  /** The text as UTF-8. Reading fails at bytes that are no character, since they would be lost. */
  static InputStream narrow(InputStream wide, Charset charset, boolean marked) throws IOException {
    // The mark is carried past the decoder, since those of UTF-32 swallow it.
    String mark = marked ? "\uFEFF" : "";
    wide.skipNBytes(mark.getBytes(charset).length);
    Reader reader = new InputStreamReader(wide, charset.newDecoder());
    return new InputStream() {
      private final CharBuffer letters = CharBuffer.allocate(BUFFER_CHARS);
      private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
      private final ByteBuffer ready =
          ByteBuffer.allocate(3 * BUFFER_CHARS).put(mark.getBytes(StandardCharsets.UTF_8)).flip();

      private boolean hasMore() throws IOException {
        try {
          while (!ready.hasRemaining() && reader.read(letters) >= 0) {
            encoder.encode(letters.flip(), ready.clear(), false);
            letters.compact();
            ready.flip();
          }
        } catch (CharacterCodingException e) {
          throw new IOException("its " + charset + " is damaged or cut short", e);
        }
        return ready.hasRemaining();
      }

      @Override
      public int read() throws IOException {
        return hasMore() ? ready.get() & 0xFF : -1;
      }

      @Override
      @NonNullByDefault({})
      public int read(byte[] into, int from, int length) throws IOException {
        int count = hasMore() ? Math.min(length, ready.remaining()) : -1;
        ready.get(into, from, Math.max(count, 0));
        return count;
      }
    };
  }

  /** Undoes {@link #narrow}, and keeps nothing back once a character is whole. */
  static OutputStream widen(OutputStream wide, Charset charset) {
    return new OutputStream() {
      private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
      private ByteBuffer unfinished = ByteBuffer.allocate(0);

      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value});
      }

      @Override
      @NonNullByDefault({})
      public void write(byte[] bytes, int from, int length) throws IOException {
        unfinished =
            ByteBuffer.allocate(unfinished.remaining() + length)
                .put(unfinished)
                .put(bytes, from, length)
                .flip();
        CharBuffer letters = CharBuffer.allocate(unfinished.remaining());
        decoder.decode(unfinished, letters, false);
        wide.write(letters.flip().toString().getBytes(charset));
      }
    };
  }
}
