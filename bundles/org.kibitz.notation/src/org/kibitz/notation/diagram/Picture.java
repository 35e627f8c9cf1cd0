package org.kibitz.notation.diagram;

import java.util.List;
import java.util.OptionalInt;

/**
 * A drawing that scales to any size: on screen, as PNG or as SVG. Shapes are painted in order, and
 * edges are one unit thick, so a picture is best some hundreds of units wide.
 *
 * @param description the same position in words, for a screen reader
 */
public record Picture(double width, double height, List<Shape> shapes, String description) {
  /** The number of the topmost spot at a point. */
  public OptionalInt spotAt(double x, double y) {
    for (Shape shape : shapes.reversed()) {
      if (shape instanceof Shape.Spot spot
          && x >= spot.x()
          && x < spot.x() + spot.width()
          && y >= spot.y()
          && y < spot.y() + spot.height()) {
        return OptionalInt.of(spot.id());
      }
    }
    return OptionalInt.empty();
  }
}
