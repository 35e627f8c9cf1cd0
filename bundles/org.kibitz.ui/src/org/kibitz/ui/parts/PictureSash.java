package org.kibitz.ui.parts;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.ui.UiThread;
import org.kibitz.ui.widgets.PictureCanvas;

/** Gives the board the width that its shape can use, until the user drags the sash beside it. */
final class PictureSash {
  private static final int LEAST_PERCENT = 45;
  private static final int MOST_PERCENT = 66;

  private final SashForm form;
  private final PictureCanvas canvas;
  private final Control bar;
  private int[] given;

  private PictureSash(SashForm form, PictureCanvas canvas, Control bar) {
    this.form = form;
    this.canvas = canvas;
    this.bar = bar;
    form.setWeights(MOST_PERCENT, 100 - MOST_PERCENT);
    given = form.getWeights();
  }

  /** Takes a form of two children, the first of which holds the canvas above the bar. */
  static void install(SashForm form, PictureCanvas canvas, Control bar) {
    Runnable fit = UiThread.coalesced(form, new PictureSash(form, canvas, bar)::fit);
    canvas.addListener(SWT.Resize, _ -> fit.run());
  }

  private void fit() {
    int room = form.getClientArea().width;
    if (room > 0 && Arrays.equals(given, form.getWeights())) {
      Picture picture = canvas.picture();
      double wanted =
          Math.max(
              canvas.getSize().y * picture.width() / picture.height(),
              bar.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + form.getSashWidth());
      int percent = Math.clamp((long) Math.ceil(100 * wanted / room), LEAST_PERCENT, MOST_PERCENT);
      form.setWeights(percent, 100 - percent);
      given = form.getWeights();
    }
  }
}
