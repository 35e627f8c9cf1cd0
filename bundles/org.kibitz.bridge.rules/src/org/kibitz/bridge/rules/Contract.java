package org.kibitz.bridge.rules;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** A final bid and whether it is doubled, or {@link #PASSED_OUT}. Who declares is kept apart. */
public record Contract(int level, Strain strain, Doubling doubling) {
  /** The tricks that declarer takes before any count towards the contract. */
  public static final int BOOK = 6;

  /** The outcome of four passes. Its level is 0. */
  public static final Contract PASSED_OUT = new Contract(0, Strain.NO_TRUMP, Doubling.UNDOUBLED);

  /** Refuses a level that cannot be bid. */
  public Contract {
    if (level < 0 || level > Call.MAX_LEVEL) {
      throw new IllegalArgumentException("no contract has level " + level);
    }
  }

  /**
   * Reads any usual spelling, such as {@code 4SX}, {@code 3n}, {@code 2♥ xx} or {@code Pass}; else
   * null.
   */
  public static @Nullable Contract parse(String text) {
    String plain = Wording.typed(text).replace(" ", "").replace('*', 'X');
    if (List.of("PASS", "P", "AP", "ALLPASS", "PASSED", "PASSEDOUT").contains(plain)) {
      return PASSED_OUT;
    }
    int bidLength = Math.min(plain.length(), plain.startsWith("NT", 1) ? 3 : 2);
    Call bid = Call.parse(plain.substring(0, bidLength));
    if (bid == null || !bid.isBid()) {
      return null;
    }
    return switch (plain.substring(bidLength)) {
      case "" -> new Contract(bid.level(), bid.strain(), Doubling.UNDOUBLED);
      case "X", "D", "DBL" -> new Contract(bid.level(), bid.strain(), Doubling.DOUBLED);
      case "XX", "R", "RDBL" -> new Contract(bid.level(), bid.strain(), Doubling.REDOUBLED);
      default -> null;
    };
  }

  public boolean isPassedOut() {
    return level == 0;
  }

  /** The tricks that declarer needs. */
  public int target() {
    return BOOK + level;
  }

  /** As a player reads it: {@code 4♠×}, {@code 3NT}, {@code Pass}. */
  public String symbol() {
    return isPassedOut() ? "Pass" : level + strain.symbol() + doubling.symbol();
  }

  /** As PBN writes it: {@code 4SX}, {@code 3NT}, {@code Pass}. */
  @Override
  public String toString() {
    return isPassedOut() ? "Pass" : level + strain.letters() + doubling.letters();
  }
}
