package org.kibitz.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.kibitz.notation.io.AtomicFile;
import org.osgi.framework.FrameworkUtil;

/**
 * The workbench prefers a saved layout to the application's own, so one saved by another version
 * would hide new parts. It holds no more than sizes and open tabs, and is dropped then.
 */
final class SavedLayout {
  private SavedLayout() {}

  static void dropIfOutdated(Path workspace) throws IOException {
    Path folder = workspace.resolve(".metadata/.plugins/org.eclipse.e4.workbench");
    Path basis = folder.resolve("basis.e4xmi");
    byte[] shipped;
    try (InputStream in =
        FrameworkUtil.getBundle(SavedLayout.class).getEntry("Application.e4xmi").openStream()) {
      shipped = in.readAllBytes();
    }
    if (!Files.exists(basis) || !Arrays.equals(shipped, Files.readAllBytes(basis))) {
      Files.deleteIfExists(Files.createDirectories(folder).resolve("workbench.xmi"));
      AtomicFile.write(basis, shipped);
    }
  }
}
