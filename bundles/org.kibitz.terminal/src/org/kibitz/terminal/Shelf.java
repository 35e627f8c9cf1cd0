package org.kibitz.terminal;

import java.io.IOException;
import java.nio.file.Path;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.Cursor;
import org.kibitz.presentation.TableModel;

/** Games in a row, through which a {@link GameScreen} pages. */
interface Shelf {
  /** A game that has not been read yet. */
  record Entry(TableModel model, int row) {
    /** Its number in its file. */
    int number() {
      return model.games().number(row);
    }

    Path file() {
      return model.games().file(row);
    }

    String cell(Column column) {
      return model.cell(row, column);
    }

    /** Reads it, and stands where it opens. */
    Cursor read() throws IOException {
      return Cursor.atPly(model.games().read(row), model.games().openingPly(row));
    }
  }

  /** The rows, of which the selected one is the game on show. */
  Listing listing();

  /** The game of the selected row. */
  Entry selected();
}
