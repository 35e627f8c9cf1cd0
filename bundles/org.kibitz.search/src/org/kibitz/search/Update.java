package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.AlreadyClosedException;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.Progress;

/** One update of the index: finds out which files have changed, and has them read. */
final class Update {
  /** A kill loses at most this much work, besides that on the file in hand. */
  private static final long COMMIT_NANOS = TimeUnit.SECONDS.toNanos(4);

  private final Store store;
  private final GameKinds kinds;
  private final UpdateListener listener;
  private final List<Origin> origins = new ArrayList<>();

  Update(Store store, GameKinds kinds, Map<Path, ReadOptions> files, UpdateListener listener) {
    this.store = store;
    this.kinds = kinds;
    this.listener = listener;
    var keys = new HashSet<String>();
    files.forEach(
        (path, options) -> {
          listener.checkCancelled();
          try {
            Origin origin = Origin.of(path, options, kindOf(path, options));
            if (keys.add(origin.key())) {
              origins.add(origin);
            }
          } catch (IOException e) {
            listener.failed(e);
          }
        });
  }

  private GameKind kindOf(Path path, ReadOptions options) throws IOException {
    Optional<GameKind> kind = kinds.of(path);
    if (kind.isPresent()) {
      return kind.get();
    }
    // Opening it fails, with the reason in the words that every command uses.
    try (GameFile file = kinds.open(path, options, Progress.NONE)) {
      return file.kind();
    }
  }

  void run() throws IOException {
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
        listener.failed(new FileProblem(origin.path(), seal.problem()));
      }
    }
  }

  private void writeUnderLock() throws IOException {
    try {
      lockAndWrite(false);
    } catch (IOException | AlreadyClosedException e) {
      // The folder was deleted meanwhile, or a merge met damage in segments of other files.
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
        var gone = new ArrayList<>(changed.stream().map(Origin::key).toList());
        if (catalogue != null) {
          gone.addAll(catalogue.outdated(Set.copyOf(origins.stream().map(Origin::key).toList())));
          writer.deleteDocuments(gone.stream().map(Fields::file).toArray(Term[]::new));
        }
        write(changed, writer);
      }
    }
  }

  private void write(List<Origin> changed, IndexWriter writer) throws IOException {
    long total = changed.stream().mapToLong(Origin::bytes).sum();
    long committed = System.nanoTime();
    try (var intake = new Intake(kinds, writer, listener, total)) {
      for (Origin origin : changed) {
        if (System.nanoTime() - committed > COMMIT_NANOS) {
          intake.finish();
          writer.commit();
          publish();
          committed = System.nanoTime();
        }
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

  private List<Origin> changed(@Nullable Catalogue catalogue) {
    return origins.stream().filter(o -> catalogue == null || catalogue.seal(o) == null).toList();
  }

  private @Nullable Catalogue publish() throws IOException {
    Catalogue catalogue = store.catalogue(origins);
    store.publish(catalogue == null ? null : catalogue.shelf(origins));
    listener.published();
    return catalogue;
  }
}
