package org.kibitz.notation.diagram;

/**
 * How a position is to be shown.
 *
 * @param flipped whether the board is turned round
 * @param analysed whether to add what an engine says, which may take a while to find
 * @param colour whether a text diagram's inks are seen; if not, its characters must tell all
 * @param columns the most characters across that a text diagram should take
 * @param rows the most lines that a text diagram should take
 */
public record Viewpoint(boolean flipped, boolean analysed, boolean colour, int columns, int rows) {
  /** The right way up, without analysis, as plain text of ordinary size. */
  public static final Viewpoint PLAIN = new Viewpoint(false, false, false, 80, 24);

  /** The same view, turned round or not. */
  public Viewpoint withFlipped(boolean turned) {
    return new Viewpoint(turned, analysed, colour, columns, rows);
  }

  /** The same view, with or without analysis. */
  public Viewpoint withAnalysis(boolean shown) {
    return new Viewpoint(flipped, shown, colour, columns, rows);
  }
}
