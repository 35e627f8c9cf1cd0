package org.kibitz.search;

import java.nio.file.Path;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.index.Query;

/**
 * What to look for. With neither words nor a query, nothing is found.
 *
 * @param words text, of which a game must have all words, the last as a prefix; may be blank
 * @param kind the only kind to search, or null for all
 * @param query a query of that kind which a game must also answer, or null
 * @param files tells the files to search
 */
public record Search(
    String words, @Nullable GameKind kind, @Nullable Query<?> query, Predicate<Path> files) {
  /** Far more than anyone types; it stops a pasted page. */
  private static final int MAX_WORDS = 100;

  /**
   * Throws an {@link IllegalArgumentException}, with a message for the user, for too many words.
   */
  public Search {
    if (Words.typed(words).size() > MAX_WORDS) {
      throw new IllegalArgumentException("a search takes at most " + MAX_WORDS + " words");
    }
  }

  /** A search of every kind by words alone. */
  public static Search forWords(String words) {
    return new Search(words, null, null, _ -> true);
  }

  /** A search by one kind's query, and by any words. */
  public static Search of(String words, GameKind kind, Query<?> query) {
    return new Search(words, kind, query, _ -> true);
  }

  /** The same search in some files only. */
  public Search within(Predicate<Path> chosen) {
    return new Search(words, kind, query, chosen);
  }
}
