package org.kibitz.ui.widgets;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.presentation.Palette;

/** Shows a picture as large as fits, tells which spot is clicked, and reads it out as text. */
public final class PictureCanvas extends Canvas {
  private static final int MARGIN = 8;
  private static final Picture BLANK = new Picture(1, 1, List.of(), "");

  private Picture picture = BLANK;
  private Palette palette = Palette.PRINT;

  /** An empty canvas that takes the keyboard like any control. */
  public PictureCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    Swt.ownColours(this);
    Swt.speak(this, () -> picture.description());
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
    addListener(SWT.MouseDown, _ -> forceFocus());
    addListener(SWT.MouseMove, event -> showHand(spotAt(event).isPresent()));
    // A canvas joins the tab order only if it listens for keys.
    addListener(SWT.KeyDown, _ -> {});
    addListener(
        SWT.Traverse,
        event ->
            event.doit = (event.detail & (SWT.TRAVERSE_TAB_NEXT | SWT.TRAVERSE_TAB_PREVIOUS)) != 0);
  }

  /** The picture shown. */
  public Picture picture() {
    return picture;
  }

  /** Shows another picture. */
  public void setPicture(Picture next) {
    boolean reworded = !next.description().equals(picture.description());
    Picture before = picture;
    picture = next;
    if (before.width() == next.width() && before.height() == next.height()) {
      Damage.between(before, next).forEach(this::redraw);
    } else {
      redraw();
    }
    if (reworded) {
      getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
    }
  }

  /** Paints with other colours. */
  public void setPalette(Palette next) {
    palette = next;
    setBackground(Swt.colour(next, Ink.PAPER));
    redraw();
  }

  /** Hears the number of each spot that is clicked. */
  public void onSpot(IntConsumer listener) {
    onButton(SWT.MouseDown, listener);
  }

  /** Hears the number of the spot over which the button is let go. */
  public void onSpotReleased(IntConsumer listener) {
    onButton(SWT.MouseUp, listener);
  }

  private void onButton(int type, IntConsumer listener) {
    addListener(
        type,
        event -> {
          if (event.button == 1) {
            spotAt(event).ifPresent(listener);
          }
        });
  }

  /** Where a point of the picture is on this canvas. */
  public Point toCanvas(double x, double y) {
    Point origin = origin();
    return new Point(origin.x + (int) (x * scale()), origin.y + (int) (y * scale()));
  }

  private void redraw(Damage area) {
    Point from = toCanvas(area.left(), area.top());
    Point to = toCanvas(area.right(), area.bottom());
    redraw(from.x - 1, from.y - 1, to.x - from.x + 3, to.y - from.y + 3, false);
  }

  /** The number of the spot under the pointer of a mouse event. */
  public OptionalInt spotAt(Event event) {
    Point origin = origin();
    return picture.spotAt((event.x - origin.x) / scale(), (event.y - origin.y) / scale());
  }

  private void showHand(boolean shown) {
    setCursor(shown ? getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
  }

  private double scale() {
    Rectangle area = getClientArea();
    double across = (area.width - 2.0 * MARGIN) / picture.width();
    double down = (area.height - 2.0 * MARGIN) / picture.height();
    return Math.max(Math.min(across, down), Double.MIN_NORMAL);
  }

  private Point origin() {
    Rectangle area = getClientArea();
    int left = (int) (area.width - picture.width() * scale()) / 2;
    return new Point(left, (int) (area.height - picture.height() * scale()) / 2);
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    if (Math.min(area.width, area.height) <= 3 * MARGIN) {
      return;
    }
    Point origin = origin();
    if (isFocusControl()) {
      Point end = toCanvas(picture.width(), picture.height());
      gc.setAntialias(SWT.ON);
      gc.setForeground(Swt.colour(palette, Ink.ACCENT));
      gc.drawRoundRectangle(
          origin.x - 4, origin.y - 4, end.x - origin.x + 7, end.y - origin.y + 7, 10, 10);
    }
    Rectangle clip = gc.getClipping();
    double scale = scale();
    double left = (clip.x - origin.x) / scale;
    double top = (clip.y - origin.y) / scale;
    var due = new Damage(left, top, left + clip.width / scale, top + clip.height / scale);
    List<Shape> shapes =
        picture.shapes().stream().filter(shape -> Damage.of(shape).touches(due)).toList();
    PicturePainter.paint(gc, shapes, palette, origin, scale);
  }
}
