package org.kibitz.terminal;

import java.io.IOException;
import org.kibitz.presentation.Cursor;

/** Games in a row, through which a {@link GameScreen} pages. */
interface Shelf {
  /** The rows, of which the selected one is the game on show. */
  Listing listing();

  /** The selected game's number in its file. */
  int number();

  /** Reads the selected game, and stands where it opens. */
  Cursor read() throws IOException;
}
