package org.kibitz.ui.tests;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.osgi.framework.FrameworkUtil;

/**
 * Unpacks what a user of version 0.1.0 has stored, as a component that starts before the workbench.
 * It acts only if a system property names the folder that holds the XDG folders.
 *
 * <p>The archive is that folder as 0.1.0 left it after opening a folder and a file, naming the
 * file's rules and character set, pasting a position, choosing the green board and quitting. The
 * folder's own path is replaced by a mark.
 */
public final class ReleasedHome {
  static final String PROPERTY = "kibitz.releasedHome";
  private static final String MARK = "@HOME@";

  public ReleasedHome() throws IOException {
    String home = System.getProperty(PROPERTY);
    if (home == null) {
      return;
    }
    var archive = FrameworkUtil.getBundle(ReleasedHome.class).getEntry("released/0.1.0.zip");
    try (var zip = new ZipInputStream(archive.openStream())) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        String bytes =
            new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1)
                .replace("%2F" + MARK, URLEncoder.encode(home, StandardCharsets.UTF_8))
                .replace(
                    "file:/" + MARK,
                    "file:" + Path.of(home).toUri().getRawPath().replaceFirst("/$", ""))
                .replace("/" + MARK, home);
        Path file = Path.of(home, entry.getName());
        Files.createDirectories(file.getParent());
        Files.writeString(file, bytes, StandardCharsets.ISO_8859_1);
      }
    }
  }
}
