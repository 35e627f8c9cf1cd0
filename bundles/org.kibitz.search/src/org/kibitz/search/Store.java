package org.kibitz.search;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.lucene.index.IndexNotFoundException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.util.IOUtils;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The index's folder: reads its commits, lets one writer in at a time, and holds the shelf that
 * searches use. One thread updates; any may borrow.
 */
final class Store implements Closeable {
  /** Lucene's advice on JVM options is not for users. A logger keeps its level only while held. */
  private static final Logger LUCENE_LOG = Logger.getLogger("org.apache.lucene");

  private static final String LOCK = "update.lock";
  private static final long LOCK_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** Lucene writes a segment when it holds this much, which leaves a small heap to the tables. */
  private static final long BUFFER_MEGABYTES =
      Math.min(96, Runtime.getRuntime().maxMemory() / 8 >> 20);

  /** Large segments are left alone: merging them would take longer than reading the games. */
  private static final int MAX_MERGED_MEGABYTES = 48;

  private final Path folder;
  private @Nullable Directory directory;
  private @Nullable Catalogue catalogue;
  private List<String> catalogued = List.of();
  private @Nullable Shelf shelf;
  private boolean damaged;

  Store(Path folder) {
    this.folder = folder;
    LUCENE_LOG.setLevel(Level.OFF);
  }

  Path folder() {
    return folder;
  }

  /** The latest commit, sound for some files; null if there is none or it {@link #isDamaged}. */
  @Nullable
  Catalogue catalogue(List<Origin> origins) throws IOException {
    Directory files = directory();
    damaged = false;
    try {
      Catalogue latest = catalogue;
      List<String> listing = listing();
      if (latest == null || !listing.equals(catalogued)) {
        forgetCatalogue();
        latest = new Catalogue(files);
        catalogue = latest;
        catalogued = listing;
      }
      latest.verify(origins);
      return latest;
    } catch (IOException | RuntimeException | AssertionError e) {
      // Lucene parses some files before it tests their checksums, so damage can throw anything.
      damaged = !(e instanceof IndexNotFoundException);
      forgetCatalogue();
      return null;
    }
  }

  /** Whether the latest call for a catalogue found an index that cannot be used. */
  boolean isDamaged() {
    return damaged;
  }

  /** Differs after any commit, and after anything else has written to the folder. */
  private List<String> listing() throws IOException {
    var listing = new ArrayList<String>();
    for (String name : directory().listAll()) {
      File file = folder.resolve(name).toFile();
      listing.add(name + " " + file.length() + " " + file.lastModified());
    }
    return listing;
  }

  private Directory directory() throws IOException {
    if (!Files.isDirectory(folder)) {
      // The index holds names and comments from files that others may not be allowed to read.
      boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
      Files.createDirectories(folder);
      if (posix) {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
      }
    }
    Directory open = directory;
    if (open == null) {
      open = FSDirectory.open(folder);
      directory = open;
    }
    return open;
  }

  /** Waits for the right to write. The system takes it back from a process that is killed. */
  Closeable lock(UpdateListener listener) throws IOException {
    for (boolean told = false; ; told = true) {
      try {
        return directory().obtainLock(LOCK);
      } catch (LockObtainFailedException e) {
        if (!told) {
          listener.waiting();
        }
        listener.checkCancelled();
        LockSupport.parkNanos(LOCK_POLL_NANOS);
      }
    }
  }

  /** A writer for the holder of the lock, of the index as it is or of an empty one. */
  IndexWriter writer(boolean empty) throws IOException {
    for (String name : empty ? directory().listAll() : new String[0]) {
      if (!name.equals(LOCK)) {
        directory().deleteFile(name);
      }
    }
    var config = new IndexWriterConfig();
    config.setRAMBufferSizeMB(BUFFER_MEGABYTES).setUseCompoundFile(false).setCommitOnClose(false);
    config.setMergePolicy(new TieredMergePolicy().setMaxMergedSegmentMB(MAX_MERGED_MEGABYTES));
    // A merge on a thread of its own would be thrown away when a short command ends.
    config.setMergeScheduler(new SerialMergeScheduler());
    var writer = new IndexWriter(directory(), config);
    writer.setLiveCommitData(Fields.FORMAT.entrySet());
    return writer;
  }

  /** Makes searches use a shelf, which the store will close. */
  synchronized void publish(@Nullable Shelf next) throws IOException {
    Shelf previous = shelf;
    shelf = next;
    if (previous != null) {
      previous.close();
    }
  }

  /** The shelf to search, which the caller closes; null before the first update. */
  synchronized @Nullable Shelf borrow() {
    Shelf current = shelf;
    return current == null ? null : current.share();
  }

  private void forgetCatalogue() throws IOException {
    Catalogue old = catalogue;
    catalogue = null;
    IOUtils.close(old);
  }

  @Override
  public void close() throws IOException {
    publish(null);
    forgetCatalogue();
    Directory open = directory;
    directory = null;
    IOUtils.close(open);
  }
}
