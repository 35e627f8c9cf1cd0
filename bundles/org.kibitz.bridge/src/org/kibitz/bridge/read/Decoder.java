package org.kibitz.bridge.read;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Turns a range of a file's bytes, in which ASCII stands for itself, into text. */
public interface Decoder {
  /** Reads UTF-8. */
  Decoder UTF_8 = of(StandardCharsets.UTF_8);

  String decode(byte[] bytes, int from, int to);

  /** The decoder of a character set. */
  static Decoder of(Charset charset) {
    return (bytes, from, to) -> new String(bytes, from, to - from, charset);
  }
}
