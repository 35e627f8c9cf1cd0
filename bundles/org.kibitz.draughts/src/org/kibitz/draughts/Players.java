package org.kibitz.draughts;

import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.Header;
import org.kibitz.draughts.rules.Side;

/** Finds the players' tags. PlayStrategy calls them P1 and P2, by who starts. */
public final class Players {
  private Players() {}

  static boolean areByTurn(Header header) {
    return header.has(Field.FIRST_PLAYER) && !header.has(Field.WHITE);
  }

  static Field name(Header header, Side side, Side starter) {
    if (areByTurn(header)) {
      return side == starter ? Field.FIRST_PLAYER : Field.SECOND_PLAYER;
    }
    return side == Side.WHITE ? Field.WHITE : Field.BLACK;
  }

  /** The tag that holds the rating of a side. */
  public static Field rating(Header header, Side side, Side starter) {
    if (areByTurn(header)) {
      return side == starter ? Field.FIRST_ELO : Field.SECOND_ELO;
    }
    return side == Side.WHITE ? Field.WHITE_ELO : Field.BLACK_ELO;
  }
}
