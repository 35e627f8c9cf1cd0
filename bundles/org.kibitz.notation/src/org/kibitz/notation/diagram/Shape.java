package org.kibitz.notation.diagram;

/** A part of a {@link Picture}, in its units, with the origin at the top left. */
public sealed interface Shape {
  /** A rectangle, with rounded corners if the radius is not 0. Either ink may be none. */
  record Box(double x, double y, double width, double height, double radius, Ink fill, Ink edge)
      implements Shape {}

  /** An ellipse round a centre. Either ink may be none. */
  record Oval(double x, double y, double radiusX, double radiusY, Ink fill, Ink edge)
      implements Shape {}

  /** Straight lines with round joints through points given as x, y, x, y and so on. */
  record Line(double[] points, double thickness, Ink ink) implements Shape {}

  /** One line of text, {@code size} units to the em, whose middle is at height {@code y}. */
  record Label(double x, double y, String text, double size, Anchor anchor, boolean bold, Ink ink)
      implements Shape {}

  /** An unseen area that a click can hit; the game gives the number its meaning. */
  record Spot(double x, double y, double width, double height, int id) implements Shape {}

  /** Which point of a label lies at its {@code x}. */
  enum Anchor {
    START,
    MIDDLE,
    END
  }
}
