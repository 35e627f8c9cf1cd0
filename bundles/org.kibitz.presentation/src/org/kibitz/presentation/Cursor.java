package org.kibitz.presentation;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.kibitz.notation.Game;
import org.kibitz.notation.Step;

/**
 * Where a reader stands in a game. Each move gives a cursor, which is this one when there is
 * nowhere to go.
 */
public record Cursor(Game game, Step step) {
  /** At the start. */
  public static Cursor atStart(Game game) {
    return new Cursor(game, game.start());
  }

  /** After so many plies or cards of the main line, or at its end if it is shorter. */
  public static Cursor atPly(Game game, int ply) {
    Step step = game.start();
    while (step.ply() < ply && !step.next().isEmpty()) {
      step = step.next().getFirst();
    }
    return new Cursor(game, step);
  }

  /** At any step of this game, a tried move included. */
  public Cursor at(Step other) {
    return other == step ? this : new Cursor(game, other);
  }

  /** One ply or card on. */
  public Cursor forward() {
    return step.next().isEmpty() ? this : at(step.next().getFirst());
  }

  /** One ply or card back; this takes back a tried move too. */
  public Cursor back() {
    Step parent = step.parent();
    return parent == null ? this : at(parent);
  }

  /** One move or trick on. */
  public Cursor next() {
    return forward().until(Step::isStop, Cursor::forward);
  }

  /** One move or trick back. */
  public Cursor previous() {
    return back().until(Step::isStop, Cursor::back);
  }

  /** The position before the first move. */
  public Cursor home() {
    return at(game.start());
  }

  /** The last move of this line. */
  public Cursor end() {
    return until(_ -> false, Cursor::forward);
  }

  /** The next variation of this move; if it has none, the first variation of the move to come. */
  public Cursor down() {
    List<? extends Step> choices = choices(step);
    int index = choices.indexOf(step);
    if (index >= 0 && index + 1 < choices.size()) {
      return at(choices.get(index + 1));
    }
    return step.next().size() > 1 ? at(step.next().get(1)) : this;
  }

  /** Out of this variation, to the move that it is an alternative to. */
  public Cursor up() {
    for (Step passed = step; passed != null; passed = passed.parent()) {
      List<? extends Step> choices = choices(passed);
      int index = choices.indexOf(passed);
      if (index > 0) {
        return at(choices.get(index - 1));
      }
    }
    return this;
  }

  /** The position of the game from which the tried moves began; this one if none is tried. */
  public Cursor backToGame() {
    Step real = step;
    for (Step passed = step; passed != null; passed = passed.parent()) {
      Step parent = passed.parent();
      if (parent != null && !parent.next().contains(passed)) {
        real = parent;
      }
    }
    return at(real);
  }

  /** Whether the position comes from moves that the user tried. */
  public boolean isTrying() {
    return backToGame() != this;
  }

  private static List<? extends Step> choices(Step step) {
    Step parent = step.parent();
    return parent == null ? List.of(step) : parent.next();
  }

  private Cursor until(Predicate<Step> arrived, UnaryOperator<Cursor> move) {
    Cursor here = this;
    while (!arrived.test(here.step)) {
      Cursor there = move.apply(here);
      if (there == here) {
        break;
      }
      here = there;
    }
    return here;
  }
}
