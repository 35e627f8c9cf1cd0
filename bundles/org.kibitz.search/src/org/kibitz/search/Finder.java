package org.kibitz.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.index.Summary;
import org.kibitz.notation.io.Progress;

/** Runs one search over a shelf, on every core. */
final class Finder {
  private Finder() {}

  /** Lists the first hits, or the best. */
  static Found find(
      Shelf shelf, GameKinds kinds, Search search, int limit, boolean best, Progress progress)
      throws IOException {
    GameKind kind = search.kind();
    List<Shelf.Part> parts =
        shelf.parts().stream()
            .filter(part -> kind == null || part.origin().kind().id().equals(kind.id()))
            .filter(part -> search.query() == null || part.digests() != null)
            .filter(part -> search.files().test(part.origin().path()))
            .toList();
    long searched = parts.stream().mapToLong(part -> part.words().head().games()).sum();
    List<String> words = Words.typed(search.words());
    if (words.isEmpty() && search.query() == null) {
      return new Found(0, searched, List.of(), Summary.NONE);
    }
    WordFilter filter = words.isEmpty() ? null : new WordFilter(shelf.reader(), words);
    long[][] hits = new long[parts.size()][];
    try {
      Summary summary = sift(parts, filter, search.query(), hits, progress);
      Listing listing =
          best && search.query() != null
              ? Listing.best(parts, hits, limit)
              : Listing.first(parts, hits, limit);
      return new Found(Listing.count(hits), searched, listing.lists(kinds, progress), summary);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static <S extends Query.Sifter> Summary sift(
      List<Shelf.Part> parts,
      @Nullable WordFilter filter,
      @Nullable Query<S> query,
      long[][] hits,
      Progress progress) {
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), parts.size());
    var sifters = new ConcurrentLinkedQueue<S>();
    var taken = new AtomicIntegerArray(parts.size());
    IntStream.range(0, threads)
        .parallel()
        .forEach(thread -> {
          var search = new BlockSearch<>(filter, query);
          // Threads start far apart, so that each looks up the words of other segments.
          for (int i = 0; i < hits.length && !progress.isCancelled(); i++) {
            int part = (i + thread * (hits.length / threads)) % hits.length;
            if (taken.compareAndSet(part, 0, 1)) {
              hits[part] = hitsOf(parts.get(part), search);
            }
          }
          search.sifters().forEach(sifters::add);
        });
    progress.checkCancelled();
    return query == null ? Summary.NONE : query.summary(List.copyOf(sifters));
  }

  private static long[] hitsOf(Shelf.Part part, BlockSearch<?> search) {
    try {
      return search.search(part);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
