package org.kibitz.notation.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A file cannot be used. The message is one line for the user, and starts with the file's name. */
public final class FileProblem extends IOException {
  private static final long serialVersionUID = 1L;

  /** Names the file and the cause, as in {@code games.pdn: the file is empty}. */
  public FileProblem(Path file, String cause) {
    super(file + ": " + cause);
  }

  /** Words any failure of input or output as one line for the user. */
  public static String describe(IOException failure) {
    return switch (failure) {
      case NoSuchFileException e -> e.getFile() + ": no such file or folder";
      case AccessDeniedException e -> e.getFile() + ": permission denied";
      default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    };
  }
}
