package org.kibitz.bridge.annotate;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.Stamp;

/**
 * Replaces a file with its annotated text. Nothing is written, not even aside, until a piece
 * differs. A failure is reported, never thrown, and leaves the file as it was.
 */
final class Rewrite implements Destination {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path file;
  private final @Nullable Charset encoding;
  private final Stamp stamp;
  private final Consumer<IOException> failures;
  private @Nullable Draft draft;
  private long unchangedBytes;
  private boolean failed;

  /**
   * The new content.
   *
   * @param stored what goes to the file, after any encoding and before any packing
   */
  private record Draft(AtomicFile file, OutputStream stored, OutputStream text) {}

  Rewrite(Path file, @Nullable Charset encoding, Stamp stamp, Consumer<IOException> failures) {
    this.encoding = encoding;
    this.file = file;
    this.stamp = stamp;
    this.failures = failures;
  }

  @Override
  public void write(byte[] piece, boolean changed) {
    try {
      if (changed && draft == null && !failed) {
        start();
      }
      Draft started = draft;
      if (started == null) {
        unchangedBytes += piece.length;
      } else {
        started.text().write(piece);
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  /** Opens the draft and copies into it the text that has gone by. */
  private void start() throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      var original = new Unwrapped(in, encoding);
      var aside = new AtomicFile(file);
      OutputStream stored = original.isPacked() ? new GZIPOutputStream(aside.out()) : aside.out();
      OutputStream text = original.encoded(stored);
      draft = new Draft(aside, stored, text);
      for (long left = unchangedBytes; left > 0; left -= BUFFER_BYTES) {
        text.write(original.text().readNBytes((int) Math.min(left, BUFFER_BYTES)));
      }
    }
  }

  /** Puts the new text in place, and tells whether there was any. */
  boolean commit() {
    Draft finished = draft;
    if (finished == null) {
      return false;
    }
    try {
      if (finished.stored() instanceof GZIPOutputStream packer) {
        packer.finish();
      }
      finished.file().commitIfStill(stamp);
      draft = null;
      return true;
    } catch (IOException e) {
      fail(e);
      return false;
    }
  }

  void fail(IOException failure) {
    if (!failed) {
      failures.accept(Annotator.named(file, failure));
    }
    failed = true;
    discard();
  }

  @Override
  public boolean hasFailed() {
    return failed;
  }

  /** Drops whatever was written and not committed. */
  void discard() {
    Draft abandoned = draft;
    draft = null;
    try {
      if (abandoned != null) {
        abandoned.file().close();
      }
    } catch (IOException e) {
      failures.accept(e);
    }
  }
}
