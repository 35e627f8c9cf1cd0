import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Turns the logo into a macOS icon: {@code java Icon.java logo.svg icon.icns}. */
final class Icon {
  /** The side of the one picture, which an entry of type ic09 holds as PNG. */
  private static final int PIXELS = 512;

  /** The file and its entry each start with a type and a length. */
  private static final int HEADER_BYTES = 8;

  public static void main(String[] paths) throws IOException {
    SVGDocument logo = new SVGLoader().load(Path.of(paths[0]).toUri().toURL());
    var image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    logo.render(null, pen, new ViewBox(PIXELS, PIXELS));
    var png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);

    ByteBuffer icon = ByteBuffer.allocate(2 * HEADER_BYTES + png.size());
    icon.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(icon.capacity());
    icon.put("ic09".getBytes(StandardCharsets.US_ASCII)).putInt(HEADER_BYTES + png.size());
    Files.write(Path.of(paths[1]), icon.put(png.toByteArray()).array());
  }
}
