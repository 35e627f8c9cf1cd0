package org.kibitz.app;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.osgi.service.datalocation.Location;
import org.kibitz.notation.io.UserFolders;

/** Where the standalone workbench keeps its workspace: in the user's data, unless -data says. */
final class WorkspaceFolder {
  private WorkspaceFolder() {}

  static Path path() {
    Location instance = Platform.getInstanceLocation();
    return instance.isSet()
        ? new File(instance.getURL().getFile()).toPath()
        : UserFolders.data().resolve("workspace");
  }

  /** Asks a location of its own, since to set the platform's is to open the workspace. */
  static boolean isInUse() throws IOException {
    Location probe = Platform.getInstanceLocation().createLocation(null, null, false);
    probe.set(address(), false);
    return probe.isLocked();
  }

  /** The platform schedules a job while it opens a workspace, which fails if it runs too soon. */
  static void open() throws IOException {
    Job.getJobManager().suspend();
    try {
      Location instance = Platform.getInstanceLocation();
      if (!instance.isSet()) {
        instance.set(address(), false);
      }
      ResourcesPlugin.getWorkspace();
    } finally {
      Job.getJobManager().resume();
    }
  }

  /** The platform reads a location's path without decoding it, so it must not be encoded. */
  @SuppressWarnings("deprecation")
  private static URL address() throws IOException {
    return Files.createDirectories(path()).toFile().toURL();
  }
}
