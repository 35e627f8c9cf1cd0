package org.kibitz.notation.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the files that a path given by the user stands for. */
public final class FileWalk {
  private FileWalk() {}

  /**
   * Returns the path itself unless it is a folder; else the wanted files at any depth, sorted.
   * Names that start with a dot are passed over. Links are followed, but a folder is read once
   * however many lead to it, and under its own name if that is within the path.
   *
   * @param failures hears of each folder that cannot be read; the walk goes on
   */
  public static List<Path> find(Path path, Predicate<Path> wanted, Consumer<IOException> failures) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    var found = new ArrayList<Path>();
    var seen = new HashSet<Path>();
    Deque<Path> folders = new ArrayDeque<>(List.of(path));
    while (!folders.isEmpty()) {
      Path folder = folders.removeFirst();
      try {
        for (Path entry : seen.add(folder.toRealPath()) ? entries(folder) : List.<Path>of()) {
          if (wanted.test(entry) && Files.isRegularFile(entry)) {
            found.add(entry);
          } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            folders.addFirst(entry);
          } else if (Files.isDirectory(entry)) {
            folders.addLast(entry);
          }
        }
      } catch (IOException e) {
        failures.accept(e);
      }
    }
    Collections.sort(found);
    return found;
  }

  /** Whether the name starts with a dot. */
  public static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  private static List<Path> entries(Path folder) throws IOException {
    var entries = new ArrayList<Path>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, name -> !isHidden(name))) {
      stream.forEach(entries::add);
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    if (!entries.isEmpty() && !Files.exists(folder.resolve("."))) {
      // Its names can be listed, but nothing in it can be looked at.
      throw new AccessDeniedException(folder.toString());
    }
    Collections.sort(entries);
    return entries;
  }
}
