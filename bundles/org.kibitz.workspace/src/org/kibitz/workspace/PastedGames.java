package org.kibitz.workspace;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.UserFolders;

/** Keeps pasted games as files in a folder of Kibitz's own, where they open like any others. */
public final class PastedGames {
  private PastedGames() {}

  /** The folder, which exists once something has been pasted. */
  public static Path folder() {
    return UserFolders.data().resolve("Pasted");
  }

  /** Saves the text as a new file named for the time. */
  public static Path save(GameKinds kinds, String text) throws IOException {
    Optional<GameKind.Pasted> pasted;
    try {
      pasted = kinds.adopt(text);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
    if (pasted.isEmpty()) {
      throw new IOException("That text holds no game, deal, position or handviewer link.");
    }
    String time = DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss").format(LocalDateTime.now());
    Files.createDirectories(folder());
    for (int number = 1; ; number++) {
      String name = time + (number == 1 ? "" : " " + number) + "." + pasted.get().ending();
      Path file = folder().resolve(name);
      if (!Files.exists(file)) {
        AtomicFile.write(file, pasted.get().content().getBytes(StandardCharsets.UTF_8));
        return file;
      }
    }
  }
}
