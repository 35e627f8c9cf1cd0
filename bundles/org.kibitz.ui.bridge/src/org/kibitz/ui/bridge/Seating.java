package org.kibitz.ui.bridge;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.kibitz.bridge.diagram.Scene;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Signal;
import org.kibitz.ui.widgets.Swt;

/**
 * How a window's user watches bridge.
 *
 * @param watcher the one seat whose cards are seen; empty for all four
 * @param values whether each legal card shows what it is worth
 * @param mistakes those of the deal on the board, once they are found and while no hand is hidden
 */
record Seating(
    Signal<Optional<Seat>> watcher, Signal<Boolean> values, Signal<Optional<Mistakes>> mistakes) {
  static Seating of(Desk desk) {
    if (!desk.context().containsKey(Seating.class)) {
      desk.context()
          .set(
              Seating.class,
              new Seating(
                  new Signal<>(Optional.empty()),
                  new Signal<>(false),
                  new Signal<>(Optional.empty())));
    }
    return desk.context().get(Seating.class);
  }

  /** A scene without the hands that this user is not to see. Values bare those of a problem. */
  Scene seen(Scene scene) {
    return watcher.get().map(scene::watching).orElse(values.get() ? scene : scene.asProblem());
  }

  /** Goes round the table from North, and then back to all hands. */
  void watchNext() {
    choose((choice() + 1) % (Seat.ALL.size() + 1));
  }

  /** Watches a seat, or all hands if that seat is being watched. */
  void toggle(Seat seat) {
    watcher.set(watcher.get().equals(Optional.of(seat)) ? Optional.empty() : Optional.of(seat));
  }

  private int choice() {
    return watcher.get().map(seat -> seat.ordinal() + 1).orElse(0);
  }

  private void choose(int choice) {
    watcher.set(choice < 1 ? Optional.empty() : Optional.of(Seat.of(choice - 1)));
  }

  void addControls(Composite bar) {
    var seats = new Combo(bar, SWT.READ_ONLY);
    seats.add("All hands");
    Seat.ALL.forEach(seat -> seats.add(seat.title()));
    seats.setToolTipText("Watch from one seat (W)");
    Swt.speak(seats, () -> "Watch from");
    seats.addListener(SWT.Selection, _ -> choose(seats.getSelectionIndex()));
    watcher.follow(seats, _ -> seats.select(choice()));

    var worth = new Button(bar, SWT.TOGGLE);
    worth.setText("Values");
    worth.setToolTipText("Show the double-dummy result on each legal card (V)");
    worth.addListener(SWT.Selection, _ -> values.set(worth.getSelection()));
    values.follow(worth, worth::setSelection);
  }
}
