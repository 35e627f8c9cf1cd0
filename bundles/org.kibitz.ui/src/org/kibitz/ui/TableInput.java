package org.kibitz.ui;

import java.nio.file.Path;
import org.kibitz.notation.GameList;

/** What a tab of games shows. */
public sealed interface TableInput {
  /** The tab's label. Lists with the same label take turns in one tab. */
  String title();

  /** The games of a file, which the tab reads itself, and again when the file changes. */
  record OfFile(Path file) implements TableInput {
    @Override
    public String title() {
      return String.valueOf(file.getFileName());
    }
  }

  /** Games found in some other way. If the list is {@link Closeable}, the tab closes it. */
  record OfList(String title, GameList games) implements TableInput {}

  /** Whether one tab serves both inputs. */
  default boolean sharesTabWith(TableInput other) {
    return equals(other)
        || this instanceof OfList && other instanceof OfList && title().equals(other.title());
  }
}
