package org.kibitz.bridge.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Four hands, each a set of {@link Cards}. No card is in two hands.
 *
 * <p>A hand that is not known is empty. An end position has fewer than thirteen cards a hand.
 */
public record Deal(long north, long east, long south, long west) {
  /** The cards in a full hand, and the tricks in a deal. */
  public static final int TRICKS = 13;

  /** A deal of which nothing is known. */
  public static final Deal UNKNOWN = new Deal(0, 0, 0, 0);

  /** Refuses hands that share a card. */
  public Deal {
    long all = north | east | south | west;
    int dealt = Cards.count(north) + Cards.count(east) + Cards.count(south) + Cards.count(west);
    if ((all & ~Cards.PACK) != 0 || Cards.count(all) != dealt) {
      throw new IllegalArgumentException("the hands do not come from one pack");
    }
  }

  /** The deal of four hands in the order North, East, South, West. */
  public static Deal of(long[] hands) {
    return new Deal(hands[0], hands[1], hands[2], hands[3]);
  }

  /**
   * Reads exactly what {@link #toString(Seat)} writes. The readers of files and pasted text take
   * many more forms.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static Deal parse(String text) {
    Seat first = text.indexOf(':') == 1 ? Seat.ofLetter(text.charAt(0)) : null;
    String[] written = text.substring(text.indexOf(':') + 1).trim().split(" +");
    if (first == null || written.length != Seat.ALL.size()) {
      throw new IllegalArgumentException("\"" + text + "\" is not a seat, a colon and four hands");
    }
    long[] hands = new long[written.length];
    for (int i = 0; i < hands.length; i++) {
      hands[first.plus(i).ordinal()] = "-".equals(written[i]) ? 0 : Cards.parse(written[i]);
    }
    return of(hands);
  }

  /** A full deal, each as likely as any other. */
  public static Deal shuffled(Random random) {
    List<Card> pack = Cards.list(Cards.PACK);
    Collections.shuffle(pack, random);
    long[] hands = new long[Seat.ALL.size()];
    for (int i = 0; i < pack.size(); i++) {
      hands[i % hands.length] |= pack.get(i).bit();
    }
    return of(hands);
  }

  public long hand(Seat seat) {
    return switch (seat) {
      case NORTH -> north;
      case EAST -> east;
      case SOUTH -> south;
      case WEST -> west;
    };
  }

  /** A new array of the hands, indexed by {@link Seat#ordinal()}. */
  public long[] hands() {
    return new long[] {north, east, south, west};
  }

  /** Every card in any hand. */
  public long cards() {
    return north | east | south | west;
  }

  /** Whether any of this seat's cards are given. */
  public boolean isKnown(Seat seat) {
    return hand(seat) != 0;
  }

  /** The size of the longest hand: 13, or fewer in an end position. */
  public int tricks() {
    return Math.max(
        Math.max(Cards.count(north), Cards.count(east)),
        Math.max(Cards.count(south), Cards.count(west)));
  }

  /** Whether all four hands are given and equally long, in a full deal or an end position. */
  public boolean isPlayable() {
    return cards() != 0 && Cards.count(cards()) == Seat.ALL.size() * tricks();
  }

  /** Whether each seat has thirteen cards. */
  public boolean isComplete() {
    return cards() == Cards.PACK && tricks() == TRICKS;
  }

  /** Who has the card, or null if no known hand does. */
  public @Nullable Seat holder(Card card) {
    for (Seat seat : Seat.ALL) {
      if (Cards.contains(hand(seat), card)) {
        return seat;
      }
    }
    return null;
  }

  /** This deal with one hand replaced. */
  public Deal with(Seat seat, long hand) {
    long[] hands = hands();
    hands[seat.ordinal()] = hand;
    return of(hands);
  }

  /** This deal less a set of cards. */
  public Deal without(long cards) {
    return new Deal(north & ~cards, east & ~cards, south & ~cards, west & ~cards);
  }

  /** The full deal if three hands have thirteen cards and the fourth none; else this deal. */
  public Deal completed() {
    if (tricks() == TRICKS && Cards.count(cards()) == 3 * TRICKS) {
      for (Seat seat : Seat.ALL) {
        if (!isKnown(seat)) {
          return with(seat, Cards.PACK & ~cards());
        }
      }
    }
    return this;
  }

  /** The value of a PBN Deal tag that starts at this seat, with {@code -} for an unknown hand. */
  public String toString(Seat first) {
    List<String> hands = new ArrayList<>();
    for (int i = 0; i < Seat.ALL.size(); i++) {
      hands.add(isKnown(first.plus(i)) ? Cards.text(hand(first.plus(i))) : "-");
    }
    return first.letter() + ":" + String.join(" ", hands);
  }

  @Override
  public String toString() {
    return toString(Seat.NORTH);
  }
}
