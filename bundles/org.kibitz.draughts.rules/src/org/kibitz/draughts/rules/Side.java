package org.kibitz.draughts.rules;

/** One of the two players. */
public enum Side {
  WHITE("White"),
  BLACK("Black");

  private final String title;

  Side(String title) {
    this.title = title;
  }

  /** The other player. */
  public Side opponent() {
    return this == WHITE ? BLACK : WHITE;
  }

  /** W or B, as FEN and GameType write it. */
  public char letter() {
    return title.charAt(0);
  }

  @Override
  public String toString() {
    return title;
  }
}
