package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.kibitz.notation.index.Summary;

/**
 * The answer to a search. It stays valid when the index changes or is closed.
 *
 * @param count all the hits, listed or not
 * @param searched how many games were searched
 * @param lists the listed hits, by kind of game
 */
public record Found(long count, long searched, List<Hits> lists, Summary summary)
    implements Closeable {
  /** No hits among no games. */
  public static final Found NOTHING = new Found(0, 0, List.of(), Summary.NONE);

  /** How many hits the lists hold. */
  public int listed() {
    return lists.stream().mapToInt(hits -> hits.table().size()).sum();
  }

  /** The counts in words, such as {@code 1,204 of 80,000 games}. */
  public String describe() {
    return String.format(
        Locale.ROOT, "%,d of %,d game%s", count, searched, searched == 1 ? "" : "s");
  }

  @Override
  public void close() throws IOException {
    for (Hits hits : lists) {
      hits.close();
    }
  }
}
