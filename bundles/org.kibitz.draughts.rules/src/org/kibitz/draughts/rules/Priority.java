package org.kibitz.draughts.rules;

/** Which capture a player must choose when there are several. */
public enum Priority {
  FREE("any capture may be chosen"),
  KING_FIRST("a king must capture before a man"),
  MOST_PIECES("the capture that takes most pieces was compulsory"),
  MOST_PIECES_THEN_KINGS("the capture that takes most pieces, then most kings, was compulsory"),
  ITALIAN(
      "the capture that takes most pieces, then is made by a king, then takes most kings,"
          + " then takes a king soonest, was compulsory"),
  HIGHEST_VALUE("the capture of the highest value, made by a king if equal, was compulsory");

  private static final int MAN_VALUE = 100;
  private static final int KING_VALUE = 199;

  private final String demand;

  Priority(String demand) {
    this.demand = demand;
  }

  /** The rule in words, as told to a player who broke it. */
  public String demand() {
    return demand;
  }

  /** Whether it matters which of the victims are kings. */
  boolean weighsKings() {
    return this == MOST_PIECES_THEN_KINGS || this == ITALIAN || this == HIGHEST_VALUE;
  }

  /**
   * Ranks a capture; only those of the highest rank are legal.
   *
   * @param kingsTaken a bit for each victim that is a king, the first victim's being the highest
   */
  long rank(int victims, long kingsTaken, boolean byKing) {
    if (this == MOST_PIECES) {
      return victims;
    }
    long kings = Long.bitCount(kingsTaken);
    long king = byKing ? 1 : 0;
    return switch (this) {
      case KING_FIRST -> king;
      case MOST_PIECES_THEN_KINGS -> victims << 8 | kings;
      case ITALIAN -> (long) victims << 55 | king << 54 | kings << 47 | kingsTaken >>> 17;
      case HIGHEST_VALUE -> ((victims - kings) * MAN_VALUE + kings * KING_VALUE) << 1 | king;
      default -> 0;
    };
  }
}
