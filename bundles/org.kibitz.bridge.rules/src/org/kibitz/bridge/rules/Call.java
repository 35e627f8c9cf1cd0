package org.kibitz.bridge.rules;

import org.eclipse.jdt.annotation.Nullable;

/** A bid, pass, double or redouble. There is one instance of each, so {@code ==} compares them. */
public final class Call {
  /** The level of a grand slam. */
  public static final int MAX_LEVEL = 7;

  public static final Call PASS = new Call(0, Strain.NO_TRUMP, "Pass");
  public static final Call DOUBLE = new Call(0, Strain.NO_TRUMP, "X");
  public static final Call REDOUBLE = new Call(0, Strain.NO_TRUMP, "XX");

  private static final int STRAINS = 5;
  private static final Call[] BIDS = bids();

  private final int level;
  private final Strain strain;
  private final String text;

  private Call(int level, Strain strain, String text) {
    this.level = level;
    this.strain = strain;
    this.text = text;
  }

  private static Call[] bids() {
    Call[] bids = new Call[MAX_LEVEL * STRAINS];
    for (int i = 0; i < bids.length; i++) {
      int level = i / STRAINS + 1;
      Strain strain = Strain.ALL.get(i % STRAINS);
      bids[i] = new Call(level, strain, level + strain.letters());
    }
    return bids;
  }

  /** The bid at a level from 1 to 7. */
  public static Call bid(int level, Strain strain) {
    return BIDS[(level - 1) * STRAINS + strain.ordinal()];
  }

  /**
   * Reads any usual spelling, such as {@code 1N}, {@code 4♠}, {@code p} or {@code Dbl}; else null.
   */
  public static @Nullable Call parse(String text) {
    String upper = Wording.typed(text);
    return switch (upper) {
      case "P", "PASS", "PAS" -> PASS;
      case "X", "D", "DB", "DBL", "DOUBLE" -> DOUBLE;
      case "XX", "R", "RD", "RDBL", "REDBL", "REDOUBLE" -> REDOUBLE;
      default -> parseBid(upper.endsWith("NT") ? upper.substring(0, upper.length() - 1) : upper);
    };
  }

  private static @Nullable Call parseBid(String text) {
    if (text.length() != 2) {
      return null;
    }
    int level = text.charAt(0) - '0';
    Strain strain = Strain.ofLetter(text.charAt(1));
    return strain == null || level < 1 || level > MAX_LEVEL ? null : bid(level, strain);
  }

  public boolean isBid() {
    return level > 0;
  }

  /** From 1 to 7 for a bid, otherwise 0. */
  public int level() {
    return level;
  }

  /** What a bid names; meaningless for other calls. */
  public Strain strain() {
    return strain;
  }

  /** Whether this is a bid that ranks above the other call. Any bid outranks a pass. */
  public boolean outranks(Call other) {
    return level > other.level || level == other.level && strain.compareTo(other.strain) > 0;
  }

  /** As a player reads it: {@code 4♠}, {@code 3NT}, {@code Pass}, {@code X}. */
  public String symbol() {
    return isBid() ? level + strain.symbol() : text;
  }

  /** As PBN writes it: {@code 4S}, {@code 3NT}, {@code Pass}, {@code X}. */
  @Override
  public String toString() {
    return text;
  }
}
