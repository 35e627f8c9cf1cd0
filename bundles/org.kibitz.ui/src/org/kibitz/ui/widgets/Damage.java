package org.kibitz.ui.widgets;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;

/** A part of a picture that needs painting. A move changes little, so little is painted again. */
record Damage(double left, double top, double right, double bottom) {
  /** More room than any letter takes, in ems. */
  private static final double LETTER_EMS = 1.3;

  /** The areas of the shapes that only one of two pictures has. */
  static Stream<Damage> between(Picture before, Picture after) {
    return Stream.concat(missing(before, after), missing(after, before)).map(Damage::of);
  }

  private static Stream<Shape> missing(Picture picture, Picture from) {
    Set<Shape> kept = new HashSet<>(from.shapes());
    return picture.shapes().stream()
        .filter(shape -> !(shape instanceof Shape.Spot) && !kept.contains(shape));
  }

  /** An area that holds all that a shape paints. */
  static Damage of(Shape shape) {
    return switch (shape) {
      case Shape.Box box ->
          new Damage(box.x(), box.y(), box.x() + box.width(), box.y() + box.height()).grown(1, 1);
      case Shape.Oval oval -> at(oval.x(), oval.y()).grown(oval.radiusX() + 1, oval.radiusY() + 1);
      case Shape.Line line -> of(line.points()).grown(line.thickness(), line.thickness());
      case Shape.Label label ->
          at(label.x(), label.y())
              .grown(LETTER_EMS * label.size() * label.text().length(), label.size());
      case Shape.Spot spot -> at(spot.x(), spot.y());
    };
  }

  private static Damage of(double[] points) {
    var across =
        IntStream.range(0, points.length / 2).mapToDouble(i -> points[2 * i]).summaryStatistics();
    var down =
        IntStream.range(0, points.length / 2)
            .mapToDouble(i -> points[2 * i + 1])
            .summaryStatistics();
    return new Damage(across.getMin(), down.getMin(), across.getMax(), down.getMax());
  }

  private static Damage at(double x, double y) {
    return new Damage(x, y, x, y);
  }

  private Damage grown(double across, double down) {
    return new Damage(left - across, top - down, right + across, bottom + down);
  }

  boolean touches(Damage other) {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }
}
