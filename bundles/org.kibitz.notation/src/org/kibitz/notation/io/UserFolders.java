package org.kibitz.notation.io;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** The platform's usual folders for one user's Kibitz files. None is created here. */
public final class UserFolders {
  private static final ProjectDirectories FOLDERS = ProjectDirectories.from("", "", "Kibitz");

  private UserFolders() {}

  /** For what can be made again, and deleted at any time. */
  public static Path cache() {
    return Path.of(FOLDERS.cacheDir);
  }

  /** For settings. */
  public static Path config() {
    return Path.of(FOLDERS.configDir);
  }

  /** For what the user would miss: the list of collections, and pasted games. */
  public static Path data() {
    return Path.of(FOLDERS.dataDir);
  }
}
