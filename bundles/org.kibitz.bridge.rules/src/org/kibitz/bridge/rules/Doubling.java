package org.kibitz.bridge.rules;

/** Whether a contract is doubled. */
public enum Doubling {
  UNDOUBLED,
  DOUBLED,
  REDOUBLED;

  /** 1, 2 or 4. */
  public int factor() {
    return 1 << ordinal();
  }

  /** As PBN writes it: nothing, {@code X} or {@code XX}. */
  public String letters() {
    return "XX".substring(0, ordinal());
  }

  /** As a player reads it: nothing, {@code ×} or {@code ××}. */
  public String symbol() {
    return "××".substring(0, ordinal());
  }
}
