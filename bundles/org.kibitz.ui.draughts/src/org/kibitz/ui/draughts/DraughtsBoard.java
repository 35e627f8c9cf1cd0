package org.kibitz.ui.draughts;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.kibitz.draughts.DraughtsGame;
import org.kibitz.draughts.DraughtsKind;
import org.kibitz.draughts.MovePicker;
import org.kibitz.draughts.Ply;
import org.kibitz.notation.GameKind;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.BoardUi;
import org.kibitz.ui.HelpTopic;

/** Lets the pieces of a draughts board be moved, and adds its buttons. */
public final class DraughtsBoard implements BoardUi {

  @Override
  public boolean serves(GameKind kind) {
    return kind instanceof DraughtsKind;
  }

  @Override
  public void extend(BoardSite site) {
    var hand = new Hand(site);
    site.drawWith((at, view) -> hand.at(at).picture(view));
    for (String verb : List.of(DraughtsVerbs.TRY_MOVE, DraughtsVerbs.COPY_FEN)) {
      site.addToMenu(verb);
      site.addButton(verb);
    }
    site.onSpot(hand::click);
    site.onSpotReleased(hand::drop);
    site.onKey(event -> event.doit = !(event.keyCode == SWT.ESC && hand.putDown()));
    OwnLine.addTo(site);
  }

  @Override
  public HelpTopic help() {
    return new HelpTopic(
        "Draughts games",
"""
Kibitz reads PDN files and pasted FEN positions. The rules come from a game's GameType tag, \
else from the moves, and are named beside the board. If a game stops halfway, the line \
under the board names the move that cannot be played; if the rules are the wrong ones, set \
them in File Properties. White is at the bottom in every kind, checkers too, and F turns \
the board round. Explore Openings lists the moves played from the position shown.\
""");
  }

  static MovePicker picker(Cursor at) {
    return new MovePicker((DraughtsGame) at.game(), (Ply) at.step());
  }

  /** The move that the user is making on one board. It is forgotten when the position changes. */
  private static final class Hand {
    private final BoardSite site;
    private @Nullable MovePicker current;

    Hand(BoardSite site) {
      this.site = site;
    }

    MovePicker at(Cursor at) {
      MovePicker picker = current;
      if (picker == null || picker.ply() != at.step()) {
        picker = picker(at);
        current = picker;
      }
      return picker;
    }

    void click(int square) {
      Optional<Ply> played = site.cursor().get().flatMap(at -> at(at).click(square));
      site.desk().move(at -> played.map(at::at).orElse(at));
      if (played.isEmpty()) {
        site.refresh();
      }
    }

    void drop(int square) {
      if (site.cursor().get().filter(at -> at(at).canDropOn(square)).isPresent()) {
        click(square);
      }
    }

    boolean putDown() {
      boolean held = site.cursor().get().filter(at -> at(at).putDown()).isPresent();
      if (held) {
        site.refresh();
      }
      return held;
    }
  }
}
