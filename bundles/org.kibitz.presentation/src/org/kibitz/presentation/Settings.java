package org.kibitz.presentation;

import io.github.wasabithumb.jtoml.JToml;
import io.github.wasabithumb.jtoml.except.TomlException;
import io.github.wasabithumb.jtoml.value.TomlValue;
import io.github.wasabithumb.jtoml.value.table.TomlTable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.StringJoiner;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.UserFolders;

/** What the user has chosen, as kept in the config.toml that all front ends share. */
public record Settings(BoardColours board, Theme theme) {
  /** The settings without a file. */
  public static final Settings DEFAULT = new Settings(BoardColours.THEME, Theme.SYSTEM);

  private static final String BOARD = "view.board";
  private static final String THEME = "view.theme";

  /** The user's config.toml, which need not exist. */
  public static Path file() {
    return UserFolders.config().resolve("config.toml");
  }

  /** Reads a file; what it leaves out has its default. */
  public static Settings load(Path file) throws IOException {
    TomlTable table = read(file);
    return new Settings(
        choice(file, table, BOARD, DEFAULT.board), choice(file, table, THEME, DEFAULT.theme));
  }

  /** Writes these settings, and keeps the file's other keys. A damaged file is left alone. */
  public void save(Path file) throws IOException {
    TomlTable table = read(file);
    table.put(BOARD, key(board));
    table.put(THEME, key(theme));
    Files.createDirectories(file.toAbsolutePath().getParent());
    AtomicFile.write(file, JToml.jToml().writeToString(table).getBytes(StandardCharsets.UTF_8));
  }

  private static TomlTable read(Path file) throws IOException {
    try {
      return Files.exists(file) ? JToml.jToml().read(file) : TomlTable.create();
    } catch (TomlException e) {
      throw new FileProblem(file, String.valueOf(e.getMessage()));
    }
  }

  private static <E extends Enum<E>> E choice(Path file, TomlTable table, String key, E absent)
      throws FileProblem {
    TomlValue value = table.get(key);
    if (value == null) {
      return absent;
    }
    String text = value.isPrimitive() ? value.asPrimitive().asString().strip() : "";
    var known = new StringJoiner(", ");
    for (E candidate : EnumSet.allOf(absent.getDeclaringClass())) {
      if (candidate.name().equalsIgnoreCase(text)) {
        return candidate;
      }
      known.add(key(candidate));
    }
    throw new FileProblem(file, key + " is '" + text + "', which is none of " + known);
  }

  private static String key(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
