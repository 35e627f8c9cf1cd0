package org.kibitz.app;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.ILog;
import org.kibitz.notation.io.AtomicFile;

/**
 * Carries the paths given to a second {@code kibitz} over to the one that is running, through files
 * in the workspace, which only one process can have open.
 */
final class Inbox {
  private static final String ENDING = ".open";

  private final Path folder;

  Inbox(Path workspace) throws IOException {
    folder = Files.createDirectories(workspace.resolve(".metadata/inbox"));
  }

  void post(List<Path> paths) throws IOException {
    String lines = paths.stream().map(path -> path.toUri() + "\n").collect(Collectors.joining());
    Path letter = folder.resolve(ProcessHandle.current().pid() + ENDING);
    AtomicFile.write(letter, lines.getBytes(StandardCharsets.UTF_8));
  }

  /** Hands over each letter, on a thread of its own, until the process ends. */
  void listen(Consumer<List<Path>> reader) {
    Runnable loop =
        () -> {
          try (WatchService watcher = folder.getFileSystem().newWatchService()) {
            folder.register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            while (true) {
              read(reader);
              WatchKey key = watcher.take();
              key.pollEvents();
              key.reset();
            }
          } catch (IOException | InterruptedException e) {
            ILog.of(Inbox.class).warn("Files named to a second Kibitz will not open", e);
          }
        };
    Thread.ofPlatform().daemon().name("Kibitz inbox").start(loop);
  }

  private void read(Consumer<List<Path>> reader) throws IOException {
    try (DirectoryStream<Path> letters = Files.newDirectoryStream(folder, "*" + ENDING)) {
      for (Path letter : letters) {
        List<String> lines = Files.readAllLines(letter);
        Files.delete(letter);
        reader.accept(lines.stream().map(line -> Path.of(URI.create(line))).toList());
      }
    }
  }
}
