package org.kibitz.ui.saving;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.Svg;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.PicturePainter;

/** Saves the board as a picture. */
public final class Diagrams {
  private static final double PNG_PIXELS_WIDE = 1200;

  private Diagrams() {}

  /** Asks for a PNG or SVG file, and writes the board to it in the colours for print. */
  public static void save(Desk desk) {
    Picture picture = desk.picture().orElseThrow();
    var palette = new Palette(false, desk.look().settings().get().board());
    Optional<SaveTarget> asked =
        SaveTarget.ask(desk, "Save Diagram", " diagram", List.of("png", "svg"));
    if (asked.isEmpty()) {
      return;
    }
    SaveTarget target = asked.get();
    ImageData pixels =
        target.format().equals("png")
            ? PicturePainter.render(
                desk.shell().getDisplay(), picture, palette, PNG_PIXELS_WIDE / picture.width())
            : null;
    desk.work(
        "Save Diagram",
        _ -> {
          AtomicFile.write(
              target.file(),
              pixels == null
                  ? Svg.of(picture, palette).getBytes(StandardCharsets.UTF_8)
                  : png(pixels));
          desk.later(() -> desk.say("Saved the diagram as " + target.file()));
        });
  }

  private static byte[] png(ImageData pixels) {
    var loader = new ImageLoader();
    var bytes = new ByteArrayOutputStream();
    loader.data = new ImageData[] {pixels};
    loader.save(bytes, SWT.IMAGE_PNG);
    return bytes.toByteArray();
  }
}
