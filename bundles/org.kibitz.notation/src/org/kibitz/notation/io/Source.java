package org.kibitz.notation.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The text of one file as bytes in which ASCII stands for itself, readable at any offset by any
 * number of threads. Gzip and UTF-16 are unpacked to a cache file first, and a byte-order mark is
 * no part of the text. A plain file is held open only while a window is, and reading fails once the
 * file has changed, so an offset never leads into other text.
 *
 * <p>Stop a reading thread through its {@link Progress}; an interrupt closes an unpacked source.
 */
public final class Source implements Closeable {
  /** A shorter text is read before a second thread would pay. */
  private static final int READ_AHEAD_BYTES = 8 << 20;

  private final Path path;
  private final Stamp stamp;
  private final LineIndex lines = new LineIndex();
  private final @Nullable Spool spool;
  private final int skipped;
  private final long size;
  private @Nullable Charset charset;

  private Source(Path path, Stamp stamp, Contents contents) throws IOException {
    Spool copy = contents.spool();
    this.path = path;
    this.stamp = stamp;
    spool = copy;
    skipped = contents.start();
    size = (copy == null ? stamp.size() : copy.channel().size()) - skipped;
    charset = contents.charset();
  }

  /**
   * Opens a file. The caller closes it.
   *
   * @param encoding the file's character set, or null to have it detected
   * @throws FileProblem if the file is empty, is not text or cannot be unpacked
   */
  public static Source open(Path path, @Nullable Charset encoding, Progress progress)
      throws IOException {
    if (!Files.isRegularFile(path) && Files.exists(path)) {
      throw new FileProblem(path, "not an ordinary file");
    }
    Stamp stamp = Stamp.of(path);
    var source = new Source(path, stamp, Contents.of(path, encoding, progress));
    try {
      // Reading a plain file tests its stamp, but a copy is never compared with the file again.
      if (source.spool != null) {
        source.requireUnchanged();
      }
      return source;
    } catch (IOException e) {
      source.close();
      throw e;
    }
  }

  /** The file, as the user named it. */
  public Path path() {
    return path;
  }

  /** The state of the file when it was opened. */
  public Stamp stamp() {
    return stamp;
  }

  /** The length of the text in bytes. */
  public long size() {
    return size;
  }

  /** Opens a filled window whose index 0 is the given offset. The caller closes it. */
  public ByteWindow window(long offset, Progress progress) throws IOException {
    var window = new ByteWindow(this, access(), offset, progress);
    try {
      window.slide(0);
      return window;
    } catch (IOException | RuntimeException e) {
      window.close();
      throw e;
    }
  }

  /** Opens the text from an offset, for a reader with its own buffer. The caller closes it. */
  public InputStream stream(long offset, Progress progress) throws IOException {
    return new SupplyStream(access(), offset, size, progress);
  }

  /** The same for a pass over all the text, which a second thread helps to fetch. */
  public InputStream scanStream(Progress progress) throws IOException {
    Supply supply = size > READ_AHEAD_BYTES ? new ReadAhead(access(), size) : access();
    return new SupplyStream(supply, 0, size, progress);
  }

  /** The line of an offset, from 1. The first call for a far offset reads up to it. */
  public int line(long offset) throws IOException {
    try (Access access = access()) {
      return lines.line(access, offset);
    }
  }

  /**
   * Turns bytes of this source into text. The character set is detected the first time that they
   * are not all ASCII; a failure to read the file then is an {@link UncheckedIOException}.
   */
  public String decode(byte[] bytes, int from, int to) {
    boolean ascii = Bytes.indexOfNonAscii(bytes, from, to) == to;
    return new String(bytes, from, to - from, ascii ? StandardCharsets.ISO_8859_1 : charset());
  }

  private synchronized Charset charset() {
    Charset known = charset;
    if (known == null) {
      try {
        known = Charsets.of(this);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      charset = known;
    }
    return known;
  }

  private void requireUnchanged() throws IOException {
    if (!stamp.isOf(path)) {
      throw changed();
    }
  }

  private FileProblem changed() {
    return new FileProblem(path, "the file changed while it was open");
  }

  private Access access() throws IOException {
    Spool copy = spool;
    if (copy != null) {
      return new Access(copy.channel());
    }
    return new Access(FileChannel.open(path));
  }

  @Override
  public void close() throws IOException {
    Spool copy = spool;
    if (copy != null) {
      copy.close();
    }
  }

  /** An open way to the bytes. */
  final class Access implements Supply {
    private final FileChannel channel;

    private Access(FileChannel channel) {
      this.channel = channel;
    }

    @Override
    public void readFully(long offset, byte[] into, int at, int length) throws IOException {
      readFully(offset, ByteBuffer.wrap(into, at, length));
    }

    void readFully(long offset, ByteBuffer buffer) throws IOException {
      int at = buffer.position();
      int count = 0;
      while (buffer.hasRemaining() && count >= 0) {
        count = channel.read(buffer, skipped + offset + buffer.position() - at);
      }
      if (count < 0) {
        throw changed();
      }
      if (spool == null) {
        requireUnchanged();
      }
    }

    @Override
    public void close() throws IOException {
      if (spool == null) {
        channel.close();
      }
    }
  }
}
