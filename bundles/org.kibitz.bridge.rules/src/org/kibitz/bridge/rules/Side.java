package org.kibitz.bridge.rules;

/** A partnership. */
public enum Side {
  NORTH_SOUTH,
  EAST_WEST;

  public Side opponents() {
    return this == NORTH_SOUTH ? EAST_WEST : NORTH_SOUTH;
  }

  /** North or East; the other player is that seat's partner. */
  public Seat firstSeat() {
    return Seat.of(ordinal());
  }

  /** Turns this side's score into North–South's, and back. */
  public int signed(int score) {
    return this == NORTH_SOUTH ? score : -score;
  }

  /** {@code NS} or {@code EW}. */
  public String letters() {
    return this == NORTH_SOUTH ? "NS" : "EW";
  }

  /** {@code North–South} or {@code East–West}. */
  public String title() {
    return this == NORTH_SOUTH ? "North–South" : "East–West";
  }
}
