package org.kibitz.notation.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Asks juniversalchardet for a file's character set. */
public final class Charsets {
  /** The detector is slow, so it sees at most this much of the text around non-ASCII bytes. */
  private static final int SAMPLE_BYTES = 16 << 10;

  /** How far past the first non-ASCII byte the sample is gathered. */
  private static final int SEARCH_BYTES = 8 << 20;

  private static final int CONTEXT_BYTES = 32;

  private Charsets() {}

  /** The character set that a byte-order mark names, if the bytes start with one. */
  public static @Nullable Charset ofMark(byte[] head) {
    String name = UniversalDetector.detectCharsetFromBOM(head);
    return name == null ? null : Charset.forName(name, null);
  }

  /** Whether ASCII does not stand for itself in a character set, as in UTF-16. */
  public static boolean isWide(Charset charset) {
    return charset.canEncode() && "[".getBytes(charset).length > 1;
  }

  static Charset of(Source source) throws IOException {
    var detector = new UniversalDetector();
    detector.handleData(sample(source));
    detector.dataEnd();
    return Charset.forName(
        Objects.requireNonNullElse(detector.getDetectedCharset(), "windows-1252"));
  }

  private static byte[] sample(Source source) throws IOException {
    var sample = new ByteArrayOutputStream();
    long stop = Long.MAX_VALUE;
    try (ByteWindow window = source.window(0, Progress.NONE)) {
      int done;
      do {
        done = gather(window, sample);
        if (sample.size() > 0) {
          stop = Math.min(stop, window.offset(done) + SEARCH_BYTES);
        }
      } while (sample.size() < SAMPLE_BYTES && window.offset(done) < stop && window.slide(done));
    }
    return sample.toByteArray();
  }

  /** Adds each stretch of non-ASCII text, never part of a character; returns how far it came. */
  private static int gather(ByteWindow window, ByteArrayOutputStream sample) {
    byte[] bytes = window.bytes();
    int limit = window.limit();
    int at = 0;
    while (sample.size() < SAMPLE_BYTES) {
      int first = Bytes.indexOfNonAscii(bytes, at, limit);
      if (first == limit) {
        break;
      }
      int end = Math.min(first + CONTEXT_BYTES, limit);
      while (end < limit && bytes[end] < 0 && end - first < SAMPLE_BYTES) {
        end++;
      }
      if (end == limit && !window.atEnd()) {
        return first;
      }
      int from = Math.max(at, first - CONTEXT_BYTES);
      sample.write(bytes, from, end - from);
      at = end;
    }
    return limit;
  }
}
