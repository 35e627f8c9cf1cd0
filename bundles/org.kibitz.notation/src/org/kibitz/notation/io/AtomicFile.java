package org.kibitz.notation.io;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Writes a file aside and renames it into place, so that a failure or a kill leaves the old content
 * whole. A symbolic link is written through, and permissions are kept. Closing without {@link
 * #commit} discards what was written, and what a kill leaves goes with the next write in its
 * folder.
 */
public final class AtomicFile implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path target;
  private final Path aside;
  private final FileChannel channel;
  private final OutputStream out;

  /** Starts a new content for the file, which need not exist. */
  public AtomicFile(Path file) throws IOException {
    boolean exists = Files.exists(file);
    target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (exists && !Files.isRegularFile(target)) {
      throw new FileProblem(file, "not an ordinary file, so it cannot be replaced");
    }
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    try {
      Drafts.Draft draft = Drafts.beside(target);
      aside = draft.path();
      channel = draft.channel();
    } catch (NoSuchFileException e) {
      throw new FileProblem(file, "its folder does not exist");
    } catch (AccessDeniedException e) {
      throw new FileProblem(file, "no permission to write in its folder");
    }
    out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
    if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(aside, Files.getPosixFilePermissions(target));
    }
  }

  /** Replaces a file's whole content. */
  public static void write(Path file, byte[] content) throws IOException {
    try (var atomic = new AtomicFile(file)) {
      atomic.out().write(content);
      atomic.commit();
    }
  }

  /** The buffered stream to write to. The caller does not close it. */
  public OutputStream out() {
    return out;
  }

  /** Puts the new content in place. */
  public void commit() throws IOException {
    flush();
    rename();
  }

  /** Puts the new content in place, unless the file has changed since it had the given stamp. */
  public void commitIfStill(Stamp expected) throws IOException {
    flush();
    if (!Stamp.of(target).equals(expected)) {
      throw new FileProblem(target, "changed meanwhile, so it was left as it is");
    }
    rename();
  }

  private void flush() throws IOException {
    out.flush();
    channel.force(false);
  }

  /** The draft is closed last, since that frees its lock. */
  private void rename() throws IOException {
    Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
    channel.close();
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(aside);
  }
}
