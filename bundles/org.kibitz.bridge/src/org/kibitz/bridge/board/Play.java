package org.kibitz.bridge.board;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Seat;

/**
 * The recorded play.
 *
 * @param leader who leads first, or null if nothing tells
 * @param cards every recorded card, in the order played
 * @param playable how many of them can be replayed: those before any unknown or impossible card
 * @param legal how many of those come before any revoke or lead out of turn
 * @param continued whether the record says that more is to come, as a problem does
 */
public record Play(
    @Nullable Seat leader, List<PlayedCard> cards, int playable, int legal, boolean continued) {

  /** The cards that a double-dummy analysis can follow. */
  public List<Card> legalCards() {
    List<Card> legalCards = new ArrayList<>();
    for (PlayedCard played : cards.subList(0, legal)) {
      legalCards.add(played.card());
    }
    return legalCards;
  }
}
