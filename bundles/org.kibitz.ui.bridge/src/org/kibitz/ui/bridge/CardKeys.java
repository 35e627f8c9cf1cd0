package org.kibitz.ui.bridge;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.kibitz.bridge.diagram.BridgeStep;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.Desk;

/** Plays a card that is typed: its suit and its rank, or the rank alone when following suit. */
final class CardKeys {
  private final BoardSite site;
  private @Nullable Suit typed;

  private CardKeys(BoardSite site) {
    this.site = site;
  }

  static void install(BoardSite site) {
    var keys = new CardKeys(site);
    site.onKey(keys::pressed);
    site.cursor().follow(site.bar(), _ -> keys.typed = null);
  }

  /** The position on the board, if a card can be played in it. */
  static Optional<Position> position(Desk desk) {
    Optional<Cursor> cursor = desk.cursor().get();
    Position position =
        cursor.isPresent() && cursor.get().step() instanceof BridgeStep step
            ? step.position()
            : null;
    return position == null || position.legalCards() == 0
        ? Optional.empty()
        : Optional.of(position);
  }

  /** Plays a card, or says why it cannot be played. */
  static void play(Desk desk, Card card) {
    Optional<Position> position = position(desk);
    if (position.isEmpty()) {
      desk.say(
          OwnContract.recorded(desk).isPresent()
              ? "No card can be played here. Press P to play a contract."
              : "No card can be played here.");
    } else if (position.get().isLegal(card)) {
      desk.move(at -> at.at(Objects.requireNonNull(((BridgeStep) at.step()).play(card))));
    } else {
      Seat turn = position.get().turn();
      boolean held = Cards.contains(position.get().deal().hand(turn), card);
      desk.say(
          turn.title()
              + (held ? " must follow suit." : " is to play, and has no " + card.symbol() + "."));
    }
  }

  private void pressed(Event event) {
    Optional<Position> position = position(site.desk());
    if (position.isEmpty() || (event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) != 0) {
      return;
    }
    Suit suit = Suit.ofLetter(event.character);
    int rank = Card.rankOf(event.character);
    if (suit != null) {
      typed = suit;
      site.desk().say("Now type a rank to play a card in " + suit.title() + ".");
    } else if (rank != 0) {
      rank(position.get(), rank);
    }
    event.doit = suit == null && rank == 0;
  }

  private void rank(Position position, int rank) {
    Suit suit = typed;
    typed = null;
    List<Card> fitting =
        Cards.list(position.legalCards()).stream().filter(card -> card.rank() == rank).toList();
    site.desk().say("");
    if (suit != null) {
      play(site.desk(), Card.of(suit, rank));
    } else if (fitting.size() == 1) {
      play(site.desk(), fitting.getFirst());
    } else {
      site.desk()
          .say(
              fitting.isEmpty()
                  ? "No legal card has that rank."
                  : "Type the suit first: S, H, D or C.");
    }
  }
}
