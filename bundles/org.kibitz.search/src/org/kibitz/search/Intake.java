package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.IOUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Tasks;
import org.kibitz.notation.table.GameTable;

/**
 * Reads files into a writer. The calling thread scans them and cuts them into blocks, and a pool
 * replays and indexes the blocks, so that one large file and many small ones both use every core.
 */
final class Intake implements Closeable {
  /** Each thread fills a segment of its own, so more of them make more and smaller segments. */
  private static final int THREADS = Math.min(Runtime.getRuntime().availableProcessors(), 8);

  private static final int MAX_WAITING_BLOCKS = 4 * THREADS;

  /** Bounds the memory of a block whose games are long. */
  private static final int MAX_BLOCK_BYTES = 4 << 20;

  private final GameKinds kinds;
  private final IndexWriter writer;
  private final UpdateListener listener;
  private final long total;
  private final BiConsumer<Path, IOException> failures;
  private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);
  private final Queue<Task> tasks = new ArrayDeque<>();
  private final Set<GameFile> open = new HashSet<>();
  private long done;
  private volatile boolean closed;

  /**
   * Work in the pool, and what the calling thread does after it and all earlier work.
   *
   * @param end how far into the file's text the work goes
   * @param last whether it completes the file
   */
  private record Task(Reading reading, CompletableFuture<?> work, long end, boolean last) {}

  /** Takes the bytes of all files to come, and what hears of failures that are not stored. */
  Intake(
      GameKinds kinds,
      IndexWriter writer,
      UpdateListener listener,
      long total,
      BiConsumer<Path, IOException> failures) {
    this.failures = failures;
    this.kinds = kinds;
    this.writer = writer;
    this.listener = listener;
    this.total = total;
  }

  /** Scans a file, and leaves the rest of its work running. */
  void add(Origin origin) throws IOException {
    listener.checkCancelled();
    listener.reading(origin.path());
    var reading = new Reading(origin);
    try {
      reading.scan();
    } catch (IOException e) {
      reading.failure = e;
    } catch (IndexFailure e) {
      throw e.failure;
    }
    tasks.add(new Task(reading, CompletableFuture.allOf(), Long.MAX_VALUE, true));
    settle(MAX_WAITING_BLOCKS);
  }

  /** Waits until every file that was added is sealed or has failed. */
  void finish() throws IOException {
    settle(0);
  }

  private void settle(int leaveWaiting) throws IOException {
    while (tasks.size() > leaveWaiting || !tasks.isEmpty() && tasks.element().work().isDone()) {
      Task task = tasks.remove();
      Tasks.await(task.work());
      listener.reached(done + task.reading().bytesUpTo(task.end()), total);
      if (task.last()) {
        task.reading().seal();
        done += task.reading().origin.bytes();
      }
      listener.checkCancelled();
    }
  }

  @Override
  public void close() throws IOException {
    closed = true;
    pool.close();
    IOUtils.close(open);
  }

  /** Carries a failure of the index through a scan, where it must not pass for the file's. */
  private static final class IndexFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    final IOException failure;

    IndexFailure(IOException failure) {
      super(failure);
      this.failure = failure;
    }
  }

  /** One file on its way into the index. */
  private final class Reading {
    final Origin origin;
    volatile @Nullable IOException failure;
    private @Nullable GameFile opened;
    private int nextBlock;
    private int seen;

    Reading(Origin origin) {
      this.origin = origin;
    }

    void scan() throws IOException {
      GameFile file = origin.open(kinds, listener.silent());
      opened = file;
      open.add(file);
      file.scan(
          origin.layer() == Layer.WORDS ? file.kind().columns() : List.of(),
          (_, _) -> {
            listener.checkCancelled();
            cut(file);
          });
      cut(file);
      submit(file, file.table().size(), file.source().size());
    }

    /** Hands on the blocks that the scan has passed. */
    private void cut(GameFile file) {
      GameTable table = file.table();
      for (int rows = table.size(); seen < rows; seen++) {
        long offset = table.place(seen).offset();
        if (seen - nextBlock == Block.MAX_GAMES
            || offset - table.place(nextBlock).offset() > MAX_BLOCK_BYTES) {
          submit(file, seen, offset);
        }
      }
    }

    private void submit(GameFile file, int to, long end) {
      int from = nextBlock;
      nextBlock = to;
      var work = CompletableFuture.runAsync(() -> index(file, from, to, end), pool);
      tasks.add(new Task(this, work, end, false));
      try {
        settle(MAX_WAITING_BLOCKS);
      } catch (IOException e) {
        throw new IndexFailure(e);
      }
    }

    private void index(GameFile file, int from, int to, long end) {
      if (closed || failure != null) {
        return;
      }
      Draft draft;
      try {
        draft = Draft.read(origin, file, from, to, end);
      } catch (IOException e) {
        failure = e;
        return;
      } catch (UncheckedIOException e) {
        failure = e.getCause();
        return;
      }
      try {
        draft.addTo(writer);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** How much of the file on disk, which may be packed, a stretch of its text stands for. */
    long bytesUpTo(long end) {
      GameFile file = opened;
      double part = file == null ? 1 : Math.min(1, (double) end / file.source().size());
      return (long) (part * origin.bytes());
    }

    void seal() throws IOException {
      GameFile file = opened;
      if (file != null) {
        open.remove(file);
        file.close();
      }
      IOException cause = failure;
      if (cause == null) {
        writer.addDocument(new Seal(origin.key(), origin.stamp(), "").document());
        return;
      }
      writer.deleteDocuments(Fields.file(origin.key()));
      if (cause instanceof FileProblem) {
        String problem = FileProblem.describe(cause).replace(origin.path() + ": ", "");
        writer.addDocument(new Seal(origin.key(), origin.stamp(), problem).document());
      } else {
        // A failing disk or a lack of memory may pass, so the next update tries again.
        failures.accept(origin.path(), cause);
      }
    }
  }
}
