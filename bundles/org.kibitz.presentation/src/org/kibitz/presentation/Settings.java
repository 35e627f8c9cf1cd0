package org.kibitz.presentation;

import io.github.wasabithumb.jtoml.JToml;
import io.github.wasabithumb.jtoml.except.TomlException;
import io.github.wasabithumb.jtoml.except.parse.TomlLocalParseException;
import io.github.wasabithumb.jtoml.key.TomlKey;
import io.github.wasabithumb.jtoml.value.TomlValue;
import io.github.wasabithumb.jtoml.value.primitive.TomlPrimitive;
import io.github.wasabithumb.jtoml.value.table.TomlTable;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.StringJoiner;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.io.UserFolders;
import org.mozilla.universalchardet.ReaderFactory;

/** What the user has chosen, as kept in the config.toml that all front ends share. */
public record Settings(BoardColours board, Theme theme) {
  /** The settings without a file. */
  public static final Settings DEFAULT = new Settings(BoardColours.THEME, Theme.SYSTEM);

  private static final String SECTION = "view";
  private static final String BOARD = "board";
  private static final String THEME = "theme";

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
    table.put(spelled(table, BOARD), key(board));
    table.put(spelled(table, THEME), key(theme));
    Files.createDirectories(file.toAbsolutePath().getParent());
    AtomicFile.write(file, JToml.jToml().writeToString(table).getBytes(StandardCharsets.UTF_8));
  }

  private static TomlTable read(Path file) throws IOException {
    if (!Files.exists(file)) {
      return TomlTable.create();
    }
    // Editors on Windows also save as UTF-16 or in their own code page.
    try (Reader text = ReaderFactory.createBufferedReader(file.toFile(), StandardCharsets.UTF_8)) {
      return JToml.jToml().read(text);
    } catch (TomlException e) {
      String cause =
          e instanceof TomlLocalParseException at
              ? "line " + (at.getLineNumber() + 1) + " is not TOML"
              : e.getMessage();
      throw new FileProblem(file, cause + "; write as board = \"green\", with straight quotes");
    }
  }

  /** The key of a setting as the file has it: in any letter case, or without its section. */
  private static TomlKey spelled(TomlTable table, String name) {
    TomlKey section = spelledIn(table, SECTION);
    TomlKey bare = spelledIn(table, name);
    TomlTable inside = table.get(section) instanceof TomlTable found ? found : TomlTable.create();
    TomlKey key = spelledIn(inside, name);
    boolean onlyBare = !inside.contains(key) && table.get(bare) instanceof TomlPrimitive;
    return onlyBare ? bare : TomlKey.join(section, key);
  }

  private static TomlKey spelledIn(TomlTable table, String name) {
    var same = table.keys(false).stream().filter(key -> name.equalsIgnoreCase(key.toString()));
    return same.findFirst().orElse(TomlKey.literal(name));
  }

  private static <E extends Enum<E>> E choice(Path file, TomlTable table, String key, E absent)
      throws FileProblem {
    TomlValue value = table.get(spelled(table, key));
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
    throw new FileProblem(
        file, SECTION + "." + key + " is '" + text + "', which is none of " + known);
  }

  private static String key(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
