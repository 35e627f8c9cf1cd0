package org.kibitz.notation.io;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Finds the files that a path given by the user stands for. */
public final class FileWalk {
  private FileWalk() {}

  /**
   * Returns the path itself unless it is a folder; else the wanted files at any depth, sorted.
   * Links are followed, and names that start with a dot are passed over.
   *
   * @param failures hears of each folder that cannot be read; the walk goes on
   */
  public static List<Path> find(Path path, Predicate<Path> wanted, Consumer<IOException> failures) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    var found = new ArrayList<Path>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          @NonNullByDefault({})
          public FileVisitResult preVisitDirectory(
              @NonNull Path folder, BasicFileAttributes attributes) {
            boolean skip = isHidden(folder) && !folder.equals(path);
            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          @NonNullByDefault({})
          public FileVisitResult visitFile(@NonNull Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(file) && wanted.test(file)) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          @NonNullByDefault({})
          public FileVisitResult visitFileFailed(@NonNull Path file, IOException failure) {
            if (!(failure instanceof FileSystemLoopException)) {
              failures.accept(failure);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      failures.accept(e);
    }
    Collections.sort(found);
    return found;
  }

  /** Whether the name starts with a dot. */
  public static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }
}
