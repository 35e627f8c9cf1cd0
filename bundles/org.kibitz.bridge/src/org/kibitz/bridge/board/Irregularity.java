package org.kibitz.bridge.board;

/** A breach of the laws that the record owns up to (PBN §3.9). */
public enum Irregularity {
  NONE(""),
  INSUFFICIENT_BID("^I"),
  /** A turn lost to a call out of turn. It counts as a pass. */
  SKIPPED_TURN("^S"),
  REVOKE("^R"),
  LEAD_OUT_OF_TURN("^L");

  private final String mark;

  Irregularity(String mark) {
    this.mark = mark;
  }

  /** As PBN writes it. */
  public String mark() {
    return mark;
  }
}
