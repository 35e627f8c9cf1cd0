package org.kibitz.workspace;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.prefs.Preferences;

/** The files that the user opened last, kept in the workspace. */
public final class RecentFiles {
  private static final int MAX_FILES = 10;
  private static final String KEY = "recent";

  private final Preferences store = Stored.node();

  /** The latest first. */
  public List<Path> list() {
    return store.get(KEY, "").lines().map(line -> Path.of(URI.create(line))).toList();
  }

  /** Puts a file first. */
  public void add(Path file) {
    Stream<Path> files =
        Stream.concat(Stream.of(file), list().stream()).distinct().limit(MAX_FILES);
    store.put(KEY, files.map(path -> path.toUri().toString()).collect(Collectors.joining("\n")));
    Stored.saveSoon();
  }
}
