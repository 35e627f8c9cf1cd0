package org.kibitz.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.kibitz.notation.Game;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.presentation.Cursor;

/** The board of one kind of game, as a {@link BoardUi} may shape it. For the UI thread only. */
public interface BoardSite {
  /** The window's state and services. */
  Desk desk();

  /** The position shown; empty while the board shows another kind, when work should stop. */
  Signal<Optional<Cursor>> cursor();

  /** A row under the picture, for the kind's own buttons and lists; it has a row layout. */
  Composite bar();

  /** Adds a button for the verb with an id, after those for stepping. */
  void addButton(String verb);

  /** Adds a tab beside the moves, and returns its content, which has a fill layout. */
  Composite addTab(String title);

  /** Adds a strip under the tabs that is always in view; it has a fill layout. */
  Composite addStrip();

  /** Adds the verb with an id to the picture's context menu. */
  void addToMenu(String verb);

  /** Replaces how a position is drawn. It is called on the UI thread, so it must be quick. */
  void drawWith(BiFunction<Cursor, Viewpoint, Picture> painter);

  /** Replaces how the moves are listed. Call {@link #refresh} when the list would differ. */
  void listWith(Function<Game, List<Word>> score);

  /** Hears the number of each {@link org.kibitz.notation.diagram.Shape.Spot} that is clicked. */
  void onSpot(IntConsumer listener);

  /** Hears the number of the spot over which the button is let go, as at the end of a drag. */
  void onSpotReleased(IntConsumer listener);

  /** Hears keys pressed on the board before the verbs do; clearing {@code doit} takes a key. */
  void onKey(Listener listener);

  /** Draws the picture again. */
  void redraw();

  /** Draws the picture and lists the moves again. */
  void refresh();
}
