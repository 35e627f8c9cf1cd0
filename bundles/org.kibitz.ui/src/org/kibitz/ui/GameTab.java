package org.kibitz.ui;

import java.util.Optional;
import org.kibitz.notation.GameList;
import org.kibitz.presentation.ShownRows;

/** A tab with a table of games, as the rest of the workbench drives it. */
public interface GameTab {
  /** What it shows, if anything yet. */
  Optional<TableInput> input();

  /** Shows something else. */
  void setInput(TableInput input);

  /** Its games, once the file is open. */
  Optional<GameList> games();

  /** The rows that pass its filters, in their order. */
  ShownRows shown();

  /** The selected rows, in the order shown. */
  int[] selectedRows();

  /** Selects a game as soon as it has been read, clearing filters that hide it. */
  void select(GameId game);

  /** Moves the selection by so many of the rows shown. */
  void selectBy(int delta);

  /** Takes the keyboard. */
  void focus();

  /** Puts the keyboard in its first filter. */
  void focusFilter();
}
