package org.kibitz.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The folders of a user who has no settings and no index yet. What Java keeps for a quick start is
 * shared between all homes, so only the very first start is cold.
 */
final class Home implements Closeable {
  private final Path path;

  Home() throws IOException {
    path = Files.createTempDirectory("kibitz-benchmark");
    Files.createSymbolicLink(
        Files.createDirectories(cache()).resolve("start"),
        Files.createDirectories(Inputs.FOLDER.resolve("start")));
  }

  Path path() {
    return path;
  }

  /** Kibitz's cache folder. */
  Path cache() {
    return path.resolve("cache/kibitz");
  }

  /** The start script with some arguments, as this user runs it. */
  ProcessBuilder kibitz(Object... arguments) {
    var command = new ProcessBuilder(System.getProperty("kibitz.command"));
    Stream.of(arguments).map(Object::toString).forEach(command.command()::add);
    for (String kind : List.of("CACHE", "CONFIG", "DATA")) {
      Path folder = path.resolve(kind.toLowerCase(Locale.ROOT));
      command.environment().put("XDG_" + kind + "_HOME", folder.toString());
    }
    return command;
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> paths = Files.walk(path)) {
      for (Path inside : paths.toList().reversed()) {
        Files.delete(inside);
      }
    }
  }
}
