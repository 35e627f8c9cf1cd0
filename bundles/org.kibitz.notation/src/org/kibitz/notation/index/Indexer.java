package org.kibitz.notation.index;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Place;

/** How the games of one kind are indexed and searched. Any thread may use it. */
public interface Indexer {
  /** Raise it whenever {@link #read} would give something else; files are then read again. */
  int version();

  /** The columns whose words find a game. {@link #read} may add further words. */
  List<Column> wordColumns();

  /**
   * Gives an entry for each game from one place up to an offset, sound or not.
   *
   * @param file a file of this kind
   * @param first a place that the file's scan gave
   * @param end the size of the source, or the offset of a later place
   */
  void read(GameFile file, Place first, long end, Entries entries) throws IOException;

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
