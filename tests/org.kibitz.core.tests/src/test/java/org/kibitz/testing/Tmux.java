package org.kibitz.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A shell command in a pseudo-terminal, under a tmux server of its own. Skips without tmux. */
public final class Tmux implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Path socket;

  /** Starts a script, in which {@code kibitz} is the command line under test. */
  public Tmux(Path folder, int columns, int rows, String script) throws IOException {
    assumeTrue(Shell.has("tmux"), "tmux is not installed");
    socket = Files.createTempDirectory("tmux").resolve("socket");
    Path file = Shell.script(folder, script + "\necho \"exit $?\"; stty -a; exec sleep 600");
    tmux("new-session", "-d", "-x", "" + columns, "-y", "" + rows, "sh", file.toString());
  }

  /** Runs a command of tmux and returns its output. */
  public String tmux(String... arguments) throws IOException {
    var command =
        new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", socket.toString()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  /** Presses keys, named as tmux names them. */
  public Tmux press(String... keys) throws IOException {
    tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    return this;
  }

  /** The screen with the sequences that colour it. */
  public String styled() throws IOException {
    return tmux("capture-pane", "-p", "-e");
  }

  /** Waits until the screen shows all these texts, and returns it. */
  public String await(String... texts) throws IOException {
    return await(screen -> Stream.of(texts).allMatch(screen::contains), List.of(texts).toString());
  }

  /** Waits until the screen passes a test, and returns it. */
  public String await(Predicate<String> test, String what) throws IOException {
    Instant end = Instant.now().plus(PATIENCE);
    for (String screen = ""; ; screen = tmux("capture-pane", "-p")) {
      if (test.test(screen)) {
        return screen;
      }
      if (Instant.now().isAfter(end)) {
        fail("no " + what + " on\n" + screen);
      }
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  @Override
  public void close() throws IOException {
    tmux("kill-server");
    Files.deleteIfExists(socket);
    Files.delete(socket.getParent());
  }
}
