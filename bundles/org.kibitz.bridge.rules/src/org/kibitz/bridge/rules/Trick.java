package org.kibitz.bridge.rules;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** Up to four cards, played clockwise from the leader. */
public record Trick(Seat leader, List<Card> cards) {
  /** The cards in a finished trick. */
  public static final int SIZE = 4;

  /** Copies the cards. */
  public Trick {
    if (cards.size() > SIZE) {
      throw new IllegalArgumentException("a trick has four cards");
    }
    cards = List.copyOf(cards);
  }

  /** The trick before its first card. */
  public static Trick ledBy(Seat leader) {
    return new Trick(leader, List.of());
  }

  /** This trick and one more card. */
  public Trick then(Card card) {
    List<Card> more = new ArrayList<>(cards);
    more.add(card);
    return new Trick(leader, more);
  }

  public boolean isEmpty() {
    return cards.isEmpty();
  }

  public boolean isComplete() {
    return cards.size() == SIZE;
  }

  /** Who plays the next card. */
  public Seat turn() {
    return leader.plus(cards.size());
  }

  /** What this seat played, or null if it has not yet. */
  public @Nullable Card cardOf(Seat seat) {
    int place = seat.ordinal() - leader.ordinal() & 3;
    return place < cards.size() ? cards.get(place) : null;
  }

  /** Who played the highest trump, else the highest card of the suit led, so far. */
  public Seat winner(Strain strain) {
    int best = 0;
    for (int place = 1; place < cards.size(); place++) {
      if (cards.get(place).beats(cards.get(best), strain)) {
        best = place;
      }
    }
    return leader.plus(best);
  }
}
