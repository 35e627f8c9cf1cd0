package org.kibitz.notation.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The files that new content is written to before it is renamed. A draft is locked for as long as
 * it is open, so one that nobody has locked was left by a killed process, and can be removed.
 */
final class Drafts {
  private static final String PREFIX = ".kibitz-";
  private static final String SUFFIX = ".tmp";

  /** Starts the names of this process, which would lose a lock just by testing it. */
  private static final String OWN_PREFIX = PREFIX + random();

  /** A folder is listed once, however many of its files are written. */
  private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

  private Drafts() {}

  /** An open draft. */
  record Draft(Path path, FileChannel channel) {}

  private static String random() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  /** Creates a draft beside a file, after removing those that were abandoned there. */
  static Draft beside(Path target) throws IOException {
    Path folder = target.resolveSibling("");
    if (SWEPT.add(folder)) {
      sweep(folder);
    }
    while (true) {
      Path path = folder.resolve(OWN_PREFIX + random() + SUFFIX);
      var channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      // Another process may have swept it away before it was locked.
      if (!lock(channel) || Files.exists(path)) {
        return new Draft(path, channel);
      }
      channel.close();
    }
  }

  /** False on a file system without locks, where nothing is swept either. */
  private static boolean lock(FileChannel channel) {
    try {
      channel.lock();
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static void sweep(Path folder) {
    try (var drafts = Files.newDirectoryStream(folder, path -> isForeign(path))) {
      drafts.forEach(Drafts::removeIfAbandoned);
    } catch (IOException | DirectoryIteratorException e) {
      // Tidying is no reason to fail; if the folder cannot be written, creating the draft says so.
      SWEPT.remove(folder);
    }
  }

  private static boolean isForeign(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith(PREFIX)
        && name.endsWith(SUFFIX)
        && !name.startsWith(OWN_PREFIX)
        && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
  }

  private static void removeIfAbandoned(Path draft) {
    try (var channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      if (channel.tryLock() != null) {
        Files.delete(draft);
      }
    } catch (IOException | OverlappingFileLockException e) {
      // It is another user's, or has just been renamed or swept.
    }
  }
}
