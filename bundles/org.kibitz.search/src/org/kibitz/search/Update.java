package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.AlreadyClosedException;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;

/** One update of the index: finds out which files have changed, and has them read. */
final class Update {
  /** A kill loses about this much work, besides that on the file in hand. */
  private static final long COMMIT_NANOS = TimeUnit.SECONDS.toNanos(4);

  /** Commits grow dearer with the index; this much more time goes into reading between two. */
  private static final int READING_PER_COMMIT = 10;

  /** A layer that took this long is worth publishing before the next is read. */
  private static final long PUBLISH_NANOS = TimeUnit.SECONDS.toNanos(1);

  /** What is finished is committed before a file that is long enough to keep it waiting. */
  private static final long LONG_FILE_BYTES = 32 << 20;

  private final Store store;
  private final GameKinds kinds;
  private final UpdateListener listener;

  /** Every file in the first layer, and then every file in the next. */
  private final List<Origin> origins = new ArrayList<>();

  private final Map<Path, IOException> failures = new LinkedHashMap<>();

  Update(Store store, GameKinds kinds, UpdateListener listener) {
    this.store = store;
    this.kinds = kinds;
    this.listener = listener;
  }

  void run(Map<Path, ReadOptions> files, List<Layer> layers) throws IOException {
    Collection<Origin> found = look(files);
    layers.forEach(layer -> found.forEach(origin -> origins.add(origin.in(layer))));
    Catalogue catalogue;
    try {
      catalogue = publish();
      if (!changed(catalogue).isEmpty()) {
        writeUnderLock();
        catalogue = publish();
      }
    } catch (IOException e) {
      String cause = "the index cannot be written (" + FileProblem.describe(e) + ")";
      throw new FileProblem(store.folder(), cause);
    }
    for (Origin origin : origins) {
      Seal seal = catalogue == null ? null : catalogue.seal(origin);
      if (seal != null && !seal.problem().isEmpty()) {
        failures.putIfAbsent(origin.path(), new FileProblem(origin.path(), seal.problem()));
      }
    }
    failures.values().forEach(listener::failed);
  }

  /** The files as they are now, each once however many names it has. */
  private Collection<Origin> look(Map<Path, ReadOptions> files) {
    var found = new LinkedHashMap<String, Origin>();
    files.forEach((path, options) -> {
      listener.checkCancelled();
      try {
        Origin origin = Origin.of(path, options, kinds.require(path));
        found.putIfAbsent(origin.key(), origin);
      } catch (IOException e) {
        failures.put(path, e);
      }
    });
    return found.values();
  }

  private void writeUnderLock() throws IOException {
    try {
      lockAndWrite(false);
    } catch (CorruptIndexException | NoSuchFileException | AlreadyClosedException e) {
      // A merge met damage in the segments of other files, or the folder was deleted meanwhile.
      lockAndWrite(true);
    }
  }

  private void lockAndWrite(boolean afresh) throws IOException {
    Closeable lock = store.lock(listener);
    try (lock) {
      // The process that held the lock may have done the work.
      Catalogue catalogue = afresh ? null : store.catalogue(origins);
      if (afresh || store.isDamaged()) {
        listener.rebuilding();
      }
      List<Origin> changed = changed(catalogue);
      if (changed.isEmpty()) {
        return;
      }
      try (IndexWriter writer = store.writer(catalogue == null)) {
        if (catalogue != null) {
          var gone = new ArrayList<>(keys(changed));
          gone.addAll(catalogue.outdated(keys(origins)));
          writer.deleteDocuments(gone.stream().map(Fields::file).toArray(Term[]::new));
        }
        write(changed, writer);
      }
    }
  }

  private static Set<String> keys(List<Origin> origins) {
    return origins.stream().map(Origin::key).collect(Collectors.toSet());
  }

  private void write(List<Origin> changed, IndexWriter writer) throws IOException {
    long total = changed.stream().mapToLong(Origin::bytes).sum();
    long committed = System.nanoTime();
    long commitNanos = 0;
    Layer layer = Layer.WORDS;
    try (var intake = new Intake(kinds, writer, listener, total, failures::putIfAbsent)) {
      for (Origin origin : changed) {
        long due =
            origin.layer() == layer
                ? Math.max(COMMIT_NANOS, READING_PER_COMMIT * commitNanos)
                : PUBLISH_NANOS;
        boolean beforeLongFile = origin.bytes() > LONG_FILE_BYTES && origin != changed.getFirst();
        if (beforeLongFile || System.nanoTime() - committed > due) {
          intake.finish();
          long began = System.nanoTime();
          writer.commit();
          publish();
          committed = System.nanoTime();
          commitNanos = committed - began;
        }
        layer = origin.layer();
        intake.add(origin);
      }
      intake.finish();
    } catch (CancellationException e) {
      writer.commit();
      publish();
      throw e;
    }
    writer.commit();
  }

  /** What has to be read, short files first, so that a long one keeps none waiting. */
  private List<Origin> changed(@Nullable Catalogue catalogue) {
    return origins.stream()
        .filter(origin -> catalogue == null || catalogue.seal(origin) == null)
        .sorted(Comparator.comparing(Origin::layer).thenComparingLong(Origin::bytes))
        .toList();
  }

  private @Nullable Catalogue publish() throws IOException {
    Catalogue catalogue = store.catalogue(origins);
    store.publish(catalogue == null ? null : catalogue.shelf(origins));
    listener.published();
    return catalogue;
  }
}
