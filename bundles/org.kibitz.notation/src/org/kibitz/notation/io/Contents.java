package org.kibitz.notation.io;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Where a file's text is to be read, as bytes in which ASCII stands for itself.
 *
 * @param spool the unpacked copy, or null if the file itself will do
 * @param charset null if neither the user nor a byte-order mark names it
 * @param start how many bytes come before the text
 */
record Contents(@Nullable Spool spool, @Nullable Charset charset, int start) {
  private static final int HEAD_BYTES = 4096;
  private static final int GZIP_BUFFER_BYTES = 1 << 16;
  private static final int UTF_8_MARK_BYTES = 3;

  /** Text has next to no control characters, and random bytes have one in ten. */
  private static final int BYTES_PER_CONTROL = 25;

  /**
   * Looks into a file, and unpacks it if it is gzipped or UTF-16. The caller closes any spool.
   *
   * @throws FileProblem if the file is empty, is not text or cannot be unpacked
   */
  static Contents of(Path path, @Nullable Charset encoding, Progress progress) throws IOException {
    try (SeekableByteChannel stored = Files.newByteChannel(path);
        InputStream file = new BufferedInputStream(Channels.newInputStream(stored));
        InputStream in = isPacked(file) ? unzipped(file) : file) {
      Charset marked = Charsets.ofMark(peek(in));
      Charset named = marked != null ? marked : encoding;
      boolean wide = named != null && Charsets.isWide(named);
      if (in == file && !wide) {
        return new Contents(null, named, textStart(path, in.readNBytes(HEAD_BYTES)));
      }
      var spool = new Spool(path, stored, progress);
      try {
        if (wide) {
          spool.copy(new InputStreamReader(in, named));
        } else {
          spool.copy(in);
        }
        int start = textStart(path, spool.head(HEAD_BYTES));
        return new Contents(spool, wide ? StandardCharsets.UTF_8 : named, start);
      } catch (IOException | RuntimeException e) {
        spool.close();
        throw e;
      }
    } catch (ZipException | EOFException e) {
      throw new FileProblem(path, "the gzip data is damaged or cut short");
    }
  }

  private static boolean isPacked(InputStream file) throws IOException {
    byte[] magic = peek(file);
    return (magic[0] & 0xFF | (magic[1] & 0xFF) << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
  }

  private static InputStream unzipped(InputStream file) throws IOException {
    return new BufferedInputStream(new GZIPInputStream(file, GZIP_BUFFER_BYTES));
  }

  private static byte[] peek(InputStream in) throws IOException {
    in.mark(Integer.BYTES);
    byte[] head = Arrays.copyOf(in.readNBytes(Integer.BYTES), Integer.BYTES);
    in.reset();
    return head;
  }

  /** Where the text starts among the first bytes, provided that they are text. */
  private static int textStart(Path path, byte[] head) throws FileProblem {
    int start = Charsets.ofMark(Arrays.copyOf(head, Integer.BYTES)) == null ? 0 : UTF_8_MARK_BYTES;
    int end = head.length;
    if (end <= start) {
      throw new FileProblem(path, "the file is empty");
    }
    // Old programs pad a file with zeros.
    while (end > start && head[end - 1] == 0) {
      end--;
    }
    int controls = 0;
    for (int at = start; at < end; at++) {
      controls += head[at] >= 0 && head[at] < ' ' && !Character.isWhitespace(head[at]) ? 1 : 0;
    }
    if (end == start || controls > 1 + end / BYTES_PER_CONTROL) {
      throw new FileProblem(
          path,
          "not a text file (if it is UTF-16 without a byte-order mark, name UTF-16LE or UTF-16BE"
              + " as its encoding)");
    }
    return start;
  }
}
