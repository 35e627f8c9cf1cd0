package org.kibitz.workspace;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.ReadOptions;
import org.osgi.service.prefs.Preferences;

/** The character set and the rules that the user named for a file, kept in the workspace. */
final class FileOptions {
  private static final String ENCODING = "encoding ";
  private static final String VARIANT = "variant ";

  private final Preferences store = Stored.node();

  ReadOptions get(Path file) {
    String encoding = store.get(key(ENCODING, file), null);
    return new ReadOptions(
        encoding == null ? null : Charset.forName(encoding, null),
        store.get(key(VARIANT, file), null));
  }

  void put(Path file, ReadOptions options) throws IOException {
    Charset encoding = options.encoding();
    put(key(ENCODING, file), encoding == null ? null : encoding.name());
    put(key(VARIANT, file), options.variant());
    Stored.save();
  }

  private void put(String key, @Nullable String value) {
    if (value == null) {
      store.remove(key);
    } else {
      store.put(key, value);
    }
  }

  /** A slash in a key would name a child node once the store is saved and read again. */
  private static String key(String property, Path file) {
    return property + URLEncoder.encode(file.toString(), StandardCharsets.UTF_8);
  }
}
