package org.kibitz.app;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.core.runtime.IPath;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Opening;
import org.kibitz.workspace.Jobs;
import org.kibitz.workspace.Library;
import org.osgi.framework.FrameworkUtil;

/** The games that a new user sees first. */
final class Samples {
  private Samples() {}

  /** Copies them into a new workspace and makes them a collection; opens one if asked. */
  static void installOnce(Desk desk, Path workspace, boolean open) {
    Library library = desk.library();
    Path folder = workspace.resolve(".metadata/Samples");
    Path installed = workspace.resolve(".metadata/samples-installed");
    Jobs.Work install =
        progress -> {
          if (!Files.exists(installed)) {
            List<Path> files = copyTo(Files.createDirectories(folder));
            library.add(folder, progress);
            Files.createFile(installed);
            if (open) {
              desk.later(() -> new Opening(desk).paths(files.stream().limit(1).toList()));
            }
          }
        };
    Jobs.quiet("Install samples", install).schedule();
  }

  private static List<Path> copyTo(Path folder) throws IOException {
    var files = new ArrayList<Path>();
    for (URL sample :
        Collections.list(
            FrameworkUtil.getBundle(Samples.class).findEntries("samples", "*", false))) {
      Path file = folder.resolve(IPath.forPosix(sample.getPath()).lastSegment());
      try (InputStream in = sample.openStream()) {
        AtomicFile.write(file, in.readAllBytes());
      }
      files.add(file);
    }
    Collections.sort(files);
    return files;
  }
}
