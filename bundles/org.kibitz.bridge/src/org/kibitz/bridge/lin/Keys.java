package org.kibitz.bridge.lin;

import java.util.List;
import org.kibitz.bridge.rules.Seat;

/** The keys of LIN that matter, each two letters packed in an int. */
final class Keys {
  static final int MATCH = 'v' << 8 | 'g';
  static final int RESULTS = 'r' << 8 | 's';
  static final int PLAYERS = 'p' << 8 | 'n';
  static final int ROOM = 'q' << 8 | 'x';
  static final int HEADING = 'a' << 8 | 'h';
  static final int DEAL = 'm' << 8 | 'd';
  static final int VULNERABLE = 's' << 8 | 'v';
  static final int CALL = 'm' << 8 | 'b';
  static final int EXPLANATION = 'a' << 8 | 'n';
  static final int CARD = 'p' << 8 | 'c';
  static final int CLAIM = 'm' << 8 | 'c';
  static final int COMMENT = 'n' << 8 | 't';
  static final int MORE_COMMENT = 'a' << 8 | 't';

  /** The order in which LIN lists names and hands, and numbers the dealer from 1. */
  static final List<Seat> SEATS = List.of(Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST);

  private Keys() {}
}
