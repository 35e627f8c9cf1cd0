package org.kibitz.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;

/** The index of all games under the viewer's path. Nothing is indexed until a screen asks. */
final class Catalogue implements Closeable {
  /** The least rest between two looks for changed files. */
  private static final long REST_NANOS = 1_000_000_000;

  /** In a large folder, the rest is this many times as long as a look takes. */
  private static final int REST_PER_LOOK = 20;

  private final Stage stage;
  private final GameKinds kinds;
  private final ReadOptions options;
  private final Path root;
  private final Errand indexing;
  private final Errand looking;
  private volatile List<Watch> indexed = List.of();
  private long lookDue = System.nanoTime();
  private @Nullable SearchIndex index;
  private int edition;
  private volatile boolean waiting;

  Catalogue(Stage stage, GameKinds kinds, ReadOptions options, Path root) {
    this.stage = stage;
    this.kinds = kinds;
    this.options = options;
    this.root = root;
    this.indexing = new Errand(stage);
    this.looking = new Errand(stage);
  }

  /** The kinds of game that it may hold: any in a folder, and one in a file. */
  List<GameKind> kinds() {
    return Files.isDirectory(root) ? kinds.all() : kinds.of(root).stream().toList();
  }

  /** Starts to bring the index up to date, and returns it: it can be searched meanwhile. */
  SearchIndex update() {
    SearchIndex known = index;
    SearchIndex opened = known == null ? SearchIndex.ofUser(kinds) : known;
    index = opened;
    if (!indexing.isRunning()) {
      indexing.start(
          progress -> {
            var listener = new Listener(progress);
            var files = new LinkedHashMap<Path, ReadOptions>();
            kinds.files(root, listener::failed).forEach(file -> files.put(file, options));
            indexed = files.keySet().stream().map(Watch::new).toList();
            opened.update(files, listener);
            return opened;
          },
          _ -> edition++);
    }
    return opened;
  }

  /** Now and then looks whether files were changed, added or removed, and if so updates. */
  void keepUp() {
    long began = System.nanoTime();
    if (!indexing.isRunning() && !looking.isRunning() && began - lookDue >= 0) {
      looking.start(
          _ -> kinds.files(root, _ -> {}).stream().map(Watch::new).toList(),
          present -> {
            long now = System.nanoTime();
            lookDue = now + Math.max(REST_NANOS, REST_PER_LOOK * (now - began));
            if (!present.equals(indexed)) {
              update();
            }
          });
    }
  }

  /** A number that goes up whenever a search may give other hits. */
  int edition() {
    return edition;
  }

  /** What to add to a count of hits while it may still grow; else empty. */
  String state() {
    String state = waiting ? "waiting for another Kibitz" : indexing.percent() + "% indexed";
    return indexing.isRunning() ? " · " + state : "";
  }

  @Override
  public void close() {
    looking.close();
    SearchIndex opened = index;
    indexing.closeWith(opened == null ? () -> {} : opened);
  }

  private final class Listener implements UpdateListener {
    private final Progress progress;

    Listener(Progress progress) {
      this.progress = progress;
    }

    @Override
    public void reached(long done, long total) {
      waiting = false;
      progress.reached(done, total);
    }

    @Override
    public boolean isCancelled() {
      return progress.isCancelled();
    }

    @Override
    public void failed(IOException failure) {
      stage.post(() -> stage.report(failure));
    }

    @Override
    public void waiting() {
      waiting = true;
    }

    @Override
    public void published() {
      stage.post(() -> edition++);
    }
  }
}
