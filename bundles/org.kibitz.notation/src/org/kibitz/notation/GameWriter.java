package org.kibitz.notation;

import java.io.IOException;
import java.util.List;
import org.kibitz.notation.table.Place;

/** Writes games of one kind as one document. */
public interface GameWriter {
  /** Adds a game. */
  void write(Game game) throws IOException;

  /** Adds some games of a file. A writer may have a quicker way than to read each in full. */
  default void write(GameFile file, List<Place> places) throws IOException {
    for (Place place : places) {
      write(file.read(place));
    }
  }

  /** Ends the document, and leaves its stream open. */
  default void finish() throws IOException {}
}
