package org.kibitz.ui.saving;

import java.io.IOException;
import java.util.stream.IntStream;
import org.kibitz.notation.GameList;
import org.kibitz.presentation.ShownRows;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.widgets.Swt;

/** Some rows of a list of games, in the order in which they are to be written. */
public record Picked(GameList games, int[] rows) {
  /** Makes other games of those that the user picked, in a job. */
  public interface Recast {
    /** The games to write instead. */
    Picked apply(Picked picked) throws IOException;
  }

  /** The selected games of a table if there are several, else all that pass its filters. */
  static Picked in(GameTab tab) {
    int[] selected = tab.selectedRows();
    ShownRows shown = tab.shown();
    return new Picked(
        tab.games().orElseThrow(),
        selected.length > 1
            ? selected
            : IntStream.range(0, shown.size()).map(shown::row).toArray());
  }

  String count() {
    return Swt.count(rows.length, "game");
  }
}
