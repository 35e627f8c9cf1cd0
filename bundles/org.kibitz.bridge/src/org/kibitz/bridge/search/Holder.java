package org.kibitz.bridge.search;

import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.kibitz.notation.table.Choice;

/** Whose cards a clause describes: a seat or a side, named by the compass or by its part. */
enum Holder {
  NORTH("North", "N", _ -> 0),
  EAST("East", "E", _ -> 1),
  SOUTH("South", "S", _ -> 2),
  WEST("West", "W", _ -> 3),
  ANY("Any seat", "any", _ -> 0),
  DEALER("Dealer", "dealer", Digest::dealer),
  OPENER("Opener", "opener", Digest::opener),
  RESPONDER("Responder", "responder", deal -> onwards(deal.opener(), 2)),
  DECLARER("Declarer", "declarer", Digest::declarer),
  DUMMY("Dummy", "dummy", deal -> onwards(deal.declarer(), 2)),
  LEADER("Opening leader", "leader", deal -> onwards(deal.declarer(), 1)),
  NORTH_SOUTH("North–South", "NS", _ -> 0),
  EAST_WEST("East–West", "EW", _ -> 1),
  EITHER("Either side", "either", _ -> 0),
  DECLARING("Declaring side", "declaring", Digest::declarer),
  DEFENDING("Defending side", "defending", deal -> onwards(deal.declarer(), 1));

  private static final int SEATS = 4;

  final Choice choice;
  private final ToIntFunction<Digest> seat;

  /** A test of the hand of a seat, or of the two hands of its side. */
  interface SeatTest {
    boolean passes(Digest deal, int seat);
  }

  Holder(String label, String word, ToIntFunction<Digest> seat) {
    this.choice = new Choice(word, label);
    this.seat = seat;
  }

  /** The holder that a word names, in any letter case. */
  static Optional<Holder> named(String word) {
    return Stream.of(values())
        .filter(one ->
            word.equalsIgnoreCase(one.choice.value()) || word.equalsIgnoreCase(one.choice.label()))
        .findFirst();
  }

  /** The seat some steps clockwise from one that may be unknown. */
  static int onwards(int seat, int steps) {
    return seat == Digest.UNKNOWN ? seat : (seat + steps) % SEATS;
  }

  boolean isSide() {
    return compareTo(NORTH_SOUTH) >= 0;
  }

  /** Whether a seat that this stands for passes a test. */
  boolean passes(Digest deal, SeatTest test) {
    int first = seat.applyAsInt(deal);
    int seats = this == ANY ? SEATS : this == EITHER ? 2 : 1;
    for (int one = first; first != Digest.UNKNOWN && one < first + seats; one++) {
      if (test.passes(deal, one)) {
        return true;
      }
    }
    return false;
  }
}
