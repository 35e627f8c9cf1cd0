package org.kibitz.workspace;

import java.io.IOException;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;

/** The workspace's preferences, in which this bundle keeps what the user would miss. */
final class Stored {
  private Stored() {}

  static Preferences node() {
    return InstanceScope.INSTANCE.getNode("org.kibitz.workspace");
  }

  static void save() throws IOException {
    try {
      node().flush();
    } catch (BackingStoreException e) {
      throw new IOException("The workspace's preferences cannot be saved: " + e.getMessage(), e);
    }
  }

  /** Saves in the background, so that a crash loses nothing. */
  static void saveSoon() {
    Jobs.quiet("Save preferences", _ -> save()).schedule();
  }
}
