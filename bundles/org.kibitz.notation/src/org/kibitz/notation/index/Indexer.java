package org.kibitz.notation.index;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.table.Place;

/** How the games of one kind are indexed and searched. Any thread may use it. */
public interface Indexer {
  /** Raise it whenever reading a file would give something else; files are then read again. */
  int version();

  /**
   * Gives a text for each game from one place up to an offset, sound or not. Its words find the
   * game, as do those of the shown columns that are not numbers.
   *
   * @param file a file of this kind, with all columns of its table filled
   * @param first a place that the file's scan gave
   * @param end the size of the source, or the offset of a later place
   */
  void readWords(GameFile file, Place first, long end, Consumer<String> texts) throws IOException;

  /** Gives a digest for each game of such a stretch, sound or not. */
  void readDigests(GameFile file, Place first, long end, Digests digests) throws IOException;

  /** What the command line may ask of this kind, besides words. */
  List<Option> options();

  /**
   * Makes a query of what was typed for some of the {@link #options}, by their ids.
   *
   * @throws IllegalArgumentException with a message that tells the user what is expected
   */
  Query<?> query(Map<String, String> typed);

  /** What the workbench may ask of this kind, besides words. */
  List<Form> forms();

  /**
   * An option of the command line.
   *
   * @param id its name, without dashes
   * @param value what its value is called in the help; empty if it takes none
   */
  record Option(String id, String value, String help) {}
}
