package org.kibitz.ui;

import java.nio.file.Path;
import org.kibitz.notation.GameList;

/** What a tab of games shows. */
public sealed interface TableInput {
  /** The tab's label. Hits with the same label take turns in one tab. */
  String title();

  /** The games of a file, which the tab reads itself, and again when the file changes. */
  record OfFile(Path file) implements TableInput {
    @Override
    public String title() {
      return String.valueOf(file.getFileName());
    }
  }

  /**
   * The hits of a search. The tab closes a list that is {@link Closeable}.
   *
   * @param again repeats the search, once the index has followed a change of the files
   */
  record OfHits(String title, GameList games, Latest.Task<GameList> again) implements TableInput {}

  /** Whether one tab serves both inputs. */
  default boolean sharesTabWith(TableInput other) {
    return equals(other)
        || this instanceof OfHits && other instanceof OfHits && title().equals(other.title());
  }
}
