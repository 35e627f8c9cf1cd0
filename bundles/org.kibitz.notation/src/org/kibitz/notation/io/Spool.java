package org.kibitz.notation.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A cache file that holds the unpacked text of a file. It is gone once closed, or on a kill. */
final class Spool implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final FileChannel channel;
  private final Path origin;
  private final SeekableByteChannel stored;
  private final Progress progress;

  /** Takes the channel that the file is being read through, which tells how much of it has been. */
  Spool(Path origin, SeekableByteChannel stored, Progress progress) throws IOException {
    this.origin = origin;
    this.stored = stored;
    this.progress = progress;
    Path file = Files.createTempFile(Files.createDirectories(UserFolders.cache()), "spool", null);
    channel =
        FileChannel.open(
            file,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  FileChannel channel() {
    return channel;
  }

  /** The first bytes that were copied, up to so many. */
  byte[] head(int length) throws IOException {
    return Channels.newInputStream(channel.position(0)).readNBytes(length);
  }

  /** Copies bytes as they are. */
  void copy(InputStream in) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    for (int count; (count = in.read(buffer)) >= 0; ) {
      append(ByteBuffer.wrap(buffer, 0, count));
    }
  }

  /** Copies text as UTF-8. */
  void copy(Reader in) throws IOException {
    var buffer = CharBuffer.allocate(BUFFER_BYTES);
    while (in.read(buffer) >= 0) {
      int end = buffer.position();
      int whole = Character.isHighSurrogate(buffer.get(end - 1)) ? end - 1 : end;
      append(StandardCharsets.UTF_8.encode(buffer.slice(0, whole)));
      buffer.limit(end).position(whole).compact();
    }
  }

  private void append(ByteBuffer bytes) throws IOException {
    progress.checkCancelled();
    Expansion.check(origin, stored.position(), channel.position() + bytes.remaining());
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
