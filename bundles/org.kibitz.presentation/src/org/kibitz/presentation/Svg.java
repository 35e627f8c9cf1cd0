package org.kibitz.presentation;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;

/** Writes a picture as SVG, which can stand alone or inside a page. */
public final class Svg {
  private final StringBuilder out = new StringBuilder();
  private final Palette palette;

  private Svg(Palette palette) {
    this.palette = palette;
  }

  /** The picture as one {@code svg} element. */
  public static String of(Picture picture, Palette palette) {
    var svg = new Svg(palette);
    svg.out.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    svg.text("viewBox", "0 0 " + format(picture.width()) + " " + format(picture.height()));
    svg.text("font-family", "system-ui, sans-serif");
    svg.out.append("><title>").append(SafeText.markup(picture.description())).append("</title>\n");
    picture.shapes().forEach(svg::add);
    return svg.out.append("</svg>\n").toString();
  }

  private void add(Shape shape) {
    switch (shape) {
      case Shape.Box box -> {
        open("rect").number("x", box.x()).number("y", box.y()).number("rx", box.radius());
        number("width", box.width()).number("height", box.height()).close(box.fill(), box.edge());
      }
      case Shape.Oval oval -> {
        open("ellipse").number("cx", oval.x()).number("cy", oval.y());
        number("rx", oval.radiusX()).number("ry", oval.radiusY()).close(oval.fill(), oval.edge());
      }
      case Shape.Line line -> {
        var points = Arrays.stream(line.points()).mapToObj(Svg::format);
        open("polyline").text("points", points.collect(Collectors.joining(" ")));
        text("stroke-linecap", "round").text("stroke-linejoin", "round");
        number("stroke-width", line.thickness()).close(Ink.NONE, line.ink());
      }
      case Shape.Label label -> add(label);
      case Shape.Spot _ -> {}
    }
  }

  private void add(Shape.Label label) {
    open("text").number("x", label.x()).number("y", label.y()).text("dy", ".35em");
    number("font-size", label.size()).text("fill", palette.hex(label.ink()));
    text("text-anchor", label.anchor().name().toLowerCase(Locale.ROOT));
    if (label.bold()) {
      text("font-weight", "bold");
    }
    out.append('>').append(SafeText.markup(label.text())).append("</text>\n");
  }

  private Svg open(String element) {
    out.append('<').append(element);
    return this;
  }

  private void close(Ink fill, Ink edge) {
    text("fill", fill == Ink.NONE ? "none" : palette.hex(fill));
    if (edge != Ink.NONE) {
      text("stroke", palette.hex(edge));
    }
    out.append("/>\n");
  }

  private Svg number(String name, double value) {
    return text(name, format(value));
  }

  private Svg text(String name, String value) {
    out.append(' ').append(name).append("=\"").append(value).append('"');
    return this;
  }

  private static String format(double value) {
    long hundredths = Math.round(value * 100);
    return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : "" + hundredths / 100.0;
  }
}
