package org.kibitz.notation.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Tells one state of a file from another without reading it.
 *
 * @param changedNanos when the file itself last changed, which a copy that keeps the size and the
 *     time of modification cannot keep; where the system does not record that, when it was created
 */
public record Stamp(long size, long modifiedNanos, long changedNanos) {
  /** The file's present stamp. */
  public static Stamp of(Path file) throws IOException {
    boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    Map<String, ?> facts =
        Files.readAttributes(
            file, unix ? "unix:size,lastModifiedTime,ctime" : "size,lastModifiedTime,creationTime");
    return new Stamp(
        number(facts, "size"),
        number(facts, "lastModifiedTime"),
        number(facts, unix ? "ctime" : "creationTime"));
  }

  /** Whether a file still has this stamp. */
  public boolean isOf(Path file) throws IOException {
    return isSameAs(of(file));
  }

  /** As {@code equals}, which takes longer to link than a small file takes to read. */
  public boolean isSameAs(Stamp other) {
    return size == other.size
        && modifiedNanos == other.modifiedNanos
        && changedNanos == other.changedNanos;
  }

  private static long number(Map<String, ?> facts, String name) throws IOException {
    return switch (facts.get(name)) {
      case FileTime time -> time.to(TimeUnit.NANOSECONDS);
      case Long number -> number;
      case null, default -> throw new IOException("the file system does not tell a file's " + name);
    };
  }
}
