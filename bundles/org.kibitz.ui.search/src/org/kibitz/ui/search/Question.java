package org.kibitz.ui.search;

import java.io.IOException;
import java.util.List;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameList;
import org.kibitz.notation.io.Progress;
import org.kibitz.search.Found;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;
import org.kibitz.ui.TableInput;

/** A search, and how many of its hits are wanted. */
record Question(SearchIndex index, Search search, boolean all) {
  /** The view lists this many; the table of games can take them all. */
  private static final int MAX_LISTED = 200;

  Found answer(Progress progress) throws IOException {
    return all
        ? index.find(search, Integer.MAX_VALUE, progress)
        : index.best(search, MAX_LISTED, progress);
  }

  Question forAll() {
    return new Question(index, search, true);
  }

  /** A tab for each kind of game among the hits. Its title says so if they are not all. */
  List<TableInput.OfHits> tabs(Found found) {
    boolean complete = found.count() == found.listed();
    Question repeated = complete ? forAll() : this;
    return found.lists().stream()
        .map(hits -> {
          GameKind kind = hits.kind();
          String title = "Found: " + kind.id() + (complete ? "" : " (first hits)");
          return new TableInput.OfHits(title, hits, progress -> repeated.hits(kind, progress));
        })
        .toList();
  }

  private GameList hits(GameKind kind, Progress progress) throws IOException {
    for (GameList hits : answer(progress).lists()) {
      if (hits.kind() == kind) {
        return hits;
      }
    }
    throw new IOException("The files have changed, and this search finds no game now.");
  }
}
