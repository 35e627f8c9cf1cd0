package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.UserFolders;

/**
 * The index of any number of game files. It is a cache: its folder may be deleted at any time, and
 * what is damaged or outdated is made again. Any number of threads and processes may search while
 * one of them updates. Stop a thread through its {@link Progress}, never by an interrupt.
 */
public final class SearchIndex implements Closeable {
  private final GameKinds kinds;
  private final Store store;

  /** An index in a folder, which is not touched before the first update. */
  public SearchIndex(Path folder, GameKinds kinds) {
    this.kinds = kinds;
    this.store = new Store(folder);
  }

  /** The user's index, which the workbench and the command line share. */
  public static SearchIndex ofUser(GameKinds kinds) {
    return new SearchIndex(UserFolders.cache().resolve("index"), kinds);
  }

  /**
   * Brings the index up to date for some files, reading only those that have changed. From then on
   * {@link #find} searches these files; each joins in as soon as it is safely stored, words first.
   * What was stored stays when the update is cancelled or killed.
   *
   * @param files each with how to read it, in the order in which hits are listed
   * @throws IOException if the index cannot be written; a file's own failure goes to the listener
   */
  public synchronized void update(Map<Path, ReadOptions> files, UpdateListener listener)
      throws IOException {
    new Update(store, kinds, listener).run(files, List.of(Layer.values()));
  }

  /** The same in about half the time, for searches by words alone. A query then finds nothing. */
  public synchronized void updateWords(Map<Path, ReadOptions> files, UpdateListener listener)
      throws IOException {
    new Update(store, kinds, listener).run(files, List.of(Layer.WORDS));
  }

  /**
   * Searches the files of the latest update, and lists the hits in their order.
   *
   * @param limit the most hits to list; all are counted and summed up
   */
  public Found find(Search search, int limit, Progress progress) throws IOException {
    return search(search, limit, false, progress);
  }

  /** The same, but lists the hits that the query ranks highest. It is meant for short lists. */
  public Found best(Search search, int limit, Progress progress) throws IOException {
    return search(search, limit, true, progress);
  }

  private Found search(Search search, int limit, boolean best, Progress progress)
      throws IOException {
    try (Shelf shelf = store.borrow()) {
      return shelf == null
          ? Found.NOTHING
          : Finder.find(shelf, kinds, search, limit, best, progress);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    store.close();
  }
}
