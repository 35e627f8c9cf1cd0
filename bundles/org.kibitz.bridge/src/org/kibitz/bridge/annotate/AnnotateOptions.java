package org.kibitz.bridge.annotate;

/**
 * What to write.
 *
 * @param recalculate whether to rewrite the analysis that a board already has
 * @param markVerified whether to set Bridge Composer's "verified" bit where a table is written
 */
public record AnnotateOptions(boolean recalculate, boolean markVerified, PlayStyle play) {
  /** Adds the table and par where they are missing. */
  public static final AnnotateOptions DEFAULT = new AnnotateOptions(false, false, PlayStyle.NONE);

  /** How a DoubleDummyPlay section is written. */
  public enum PlayStyle {
    NONE,
    /** With stars for the turns at which no card costs. */
    SHORT,
    /** With a digit for every legal card. */
    EXPLICIT
  }
}
