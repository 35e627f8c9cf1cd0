package org.kibitz.ui.widgets;

import java.net.URI;
import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.SafeText;

/** Small things that every panel needs of SWT. */
public final class Swt {
  /** A label with more characters would push all else out of its window. */
  private static final int MAX_LABEL = 600;

  private Swt() {}

  /** The colour of an ink. Colours need no disposal. */
  public static Color colour(Palette palette, Ink ink) {
    int rgb = palette.rgb(ink);
    return new Color(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
  }

  /** Keeps a theme's style sheet off a control that takes its colours from a palette. */
  public static void ownColours(Control control) {
    control.setData("org.eclipse.e4.ui.css.disabled", Boolean.TRUE);
  }

  /** A variation of a control's font, which lives as long as the control. */
  public static Font font(Control control, int style, int pointsMore) {
    var descriptor = FontDescriptor.createFrom(control.getFont());
    return JFaceResources.managerFor(control)
        .create(descriptor.setStyle(style).increaseHeight(pointsMore));
  }

  /** The address of one of this bundle's icons. */
  public static String icon(String name) {
    return "platform:/plugin/org.kibitz.ui/icons/" + name + ".svg";
  }

  /** The image at an address, which lives as long as the control. */
  public static Image image(Control control, String address) {
    return JFaceResources.managerFor(control)
        .create(ImageDescriptor.createFromURI(URI.create(address)));
  }

  /** The same image faded, for a disabled button; the platform's grey glares on a dark theme. */
  public static Image faded(Control control, String address) {
    ImageDescriptor source = ImageDescriptor.createFromURI(URI.create(address));
    return JFaceResources.managerFor(control)
        .create(
            ImageDescriptor.createFromImageDataProvider(zoom -> fade(source.getImageData(zoom))));
  }

  private static ImageData fade(ImageData image) {
    var faded = (ImageData) image.clone();
    for (int y = 0; y < image.height; y++) {
      for (int x = 0; x < image.width; x++) {
        faded.setAlpha(x, y, image.getAlpha(x, y) / 3);
      }
    }
    return faded;
  }

  /** Text from a file, for a label or a menu, where {@code &} would mark a mnemonic. */
  public static String label(String text) {
    return LegacyActionTools.escapeMnemonics(line(text, MAX_LABEL));
  }

  /** Text from a file as one line, which ends in an ellipsis after so many characters. */
  public static String line(String text, int most) {
    if (text.length() <= most) {
      return SafeText.line(text);
    }
    int end = Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most;
    return SafeText.line(text.substring(0, end)) + "…";
  }

  /** A number with its noun, such as {@code 1,204 games}. */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** The width in pixels of so many average characters. */
  public static int width(Control control, int characters) {
    var gc = new GC(control);
    double average = gc.getFontMetrics().getAverageCharacterWidth();
    gc.dispose();
    return (int) Math.ceil(average * characters);
  }

  /** Gives a control the name that a screen reader speaks. */
  public static void speak(Control control, Supplier<String> name) {
    control
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = name.get()));
  }

  /** Shows a control of a grid layout, or hides it and takes its room away. */
  public static void show(Control control, boolean shown) {
    if (control.getLayoutData() instanceof GridData data && data.exclude == shown) {
      data.exclude = !shown;
      control.setVisible(shown);
      control.requestLayout();
    }
  }

  /** Whether a control, or one inside it, has the keyboard. */
  public static boolean holdsFocus(Control outer) {
    Control control = outer.getDisplay().getFocusControl();
    while (control != null && control != outer) {
      control = control.getParent();
    }
    return control != null;
  }
}
