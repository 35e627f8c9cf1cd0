package org.kibitz.ui.widgets;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Display;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.SafeText;

/** Paints a picture with SWT, at any scale, and leaves no resource behind. */
public final class PicturePainter {
  /** Text is laid out at this size and then scaled, so that it keeps its place at any zoom. */
  private static final int FONT_POINTS = 36;

  private static final float POINTS_PER_INCH = 72;

  private final GC gc;
  private final Palette palette;
  private final Font regular;
  private final Font bold;
  private final Transform transform;
  private final float[] base = new float[6];

  private PicturePainter(GC gc, Palette palette) {
    this.gc = gc;
    this.palette = palette;
    String family = gc.getDevice().getSystemFont().getFontData()[0].getName();
    regular = new Font(gc.getDevice(), family, FONT_POINTS, SWT.NORMAL);
    bold = new Font(gc.getDevice(), family, FONT_POINTS, SWT.BOLD);
    transform = new Transform(gc.getDevice());
  }

  /** Paints shapes with their origin at a point. */
  static void paint(GC gc, List<Shape> shapes, Palette palette, Point origin, double scale) {
    var painter = new PicturePainter(gc, palette);
    gc.setAntialias(SWT.ON);
    gc.setTextAntialias(SWT.ON);
    gc.getTransform(painter.transform);
    painter.transform.translate(origin.x, origin.y);
    painter.transform.scale((float) scale, (float) scale);
    painter.transform.getElements(painter.base);
    gc.setTransform(painter.transform);
    try {
      shapes.forEach(painter::paint);
    } finally {
      gc.setTransform(null);
      gc.setFont(null);
      painter.transform.dispose();
      painter.regular.dispose();
      painter.bold.dispose();
    }
  }

  /** The picture as pixels on the palette's paper. */
  public static ImageData render(Display display, Picture picture, Palette palette, double scale) {
    int width = (int) Math.ceil(picture.width() * scale);
    var image = new Image(display, width, (int) Math.ceil(picture.height() * scale));
    var gc = new GC(image);
    try {
      gc.setBackground(Swt.colour(palette, Ink.PAPER));
      gc.fillRectangle(image.getBounds());
      paint(gc, picture.shapes(), palette, new Point(0, 0), scale);
      return image.getImageData();
    } finally {
      gc.dispose();
      image.dispose();
    }
  }

  private void paint(Shape shape) {
    switch (shape) {
      case Shape.Box box -> outline(path -> box(path, box), box.fill(), box.edge(), 1);
      case Shape.Oval oval -> outline(path -> oval(path, oval), oval.fill(), oval.edge(), 1);
      case Shape.Line line ->
          outline(path -> line(path, line), Ink.NONE, line.ink(), line.thickness());
      case Shape.Label label -> label(label);
      case Shape.Spot _ -> {}
    }
  }

  private void outline(Consumer<Path> trace, Ink fill, Ink edge, double thickness) {
    var path = new Path(gc.getDevice());
    trace.accept(path);
    if (fill != Ink.NONE) {
      gc.setBackground(Swt.colour(palette, fill));
      gc.fillPath(path);
    }
    if (edge != Ink.NONE) {
      gc.setForeground(Swt.colour(palette, edge));
      gc.setLineAttributes(new LineAttributes((float) thickness, SWT.CAP_ROUND, SWT.JOIN_ROUND));
      gc.drawPath(path);
    }
    path.dispose();
  }

  private static void box(Path path, Shape.Box box) {
    float x = (float) box.x();
    float y = (float) box.y();
    float width = (float) box.width();
    float height = (float) box.height();
    float corner = Math.min(2 * (float) box.radius(), Math.min(width, height));
    if (corner <= 0) {
      path.addRectangle(x, y, width, height);
      return;
    }
    path.addArc(x + width - corner, y, corner, corner, 0, 90);
    path.addArc(x, y, corner, corner, 90, 90);
    path.addArc(x, y + height - corner, corner, corner, 180, 90);
    path.addArc(x + width - corner, y + height - corner, corner, corner, 270, 90);
    path.close();
  }

  private static void oval(Path path, Shape.Oval oval) {
    float across = (float) oval.radiusX();
    float down = (float) oval.radiusY();
    path.addArc((float) oval.x() - across, (float) oval.y() - down, 2 * across, 2 * down, 0, 360);
  }

  private static void line(Path path, Shape.Line line) {
    double[] points = line.points();
    path.moveTo((float) points[0], (float) points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo((float) points[i], (float) points[i + 1]);
    }
  }

  private void label(Shape.Label label) {
    String text = SafeText.line(label.text());
    gc.setFont(label.bold() ? bold : regular);
    gc.setForeground(Swt.colour(palette, label.ink()));
    float shrink =
        (float) label.size() * POINTS_PER_INCH / (FONT_POINTS * gc.getDevice().getDPI().y);
    transform.translate((float) label.x(), (float) label.y());
    transform.scale(shrink, shrink);
    gc.setTransform(transform);
    Point extent = gc.stringExtent(text);
    int left =
        switch (label.anchor()) {
          case START -> 0;
          case MIDDLE -> -extent.x / 2;
          case END -> -extent.x;
        };
    gc.drawString(text, left, -extent.y / 2, true);
    transform.setElements(base[0], base[1], base[2], base[3], base[4], base[5]);
    gc.setTransform(transform);
  }
}
