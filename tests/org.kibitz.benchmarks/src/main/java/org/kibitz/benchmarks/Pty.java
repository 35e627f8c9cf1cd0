package org.kibitz.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jline.utils.ScreenTerminal;

/** A command in a pseudo-terminal of util-linux's {@code script}, and the screen that it draws. */
final class Pty implements Closeable {
  private static final int COLUMNS = 120;
  private static final int ROWS = 40;
  private static final int PATIENCE_SECONDS = 180;

  private final ScreenTerminal screen = new ScreenTerminal(COLUMNS, ROWS);
  private final ProcessBuilder command;
  private Process script;

  Pty(ProcessBuilder command) {
    String words =
        command.command().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    String line = "stty cols %d rows %d; exec %s".formatted(COLUMNS, ROWS, words);
    this.command = command.command("script", "-qec", line, "/dev/null");
    command.environment().put("TERM", "xterm-256color");
    command.environment().put("SHELL", "/bin/sh");
  }

  /** Starts the command, and returns the seconds until its screen passes a test. */
  double start(Predicate<List<String>> test) throws IOException, InterruptedException {
    long start = System.nanoTime();
    script = command.start();
    Thread.ofPlatform().daemon().start(this::draw);
    return await(start, test);
  }

  private void draw() {
    try (Reader output = script.inputReader(StandardCharsets.UTF_8)) {
      for (var text = CharBuffer.allocate(1 << 16); output.read(text) >= 0; text.clear()) {
        screen.write(text.flip());
      }
    } catch (IOException ended) {
      // Whoever waits for the screen reports it.
    }
  }

  /** Types keys, and returns the seconds until the screen passes a test. */
  double press(String keys, Predicate<List<String>> test) throws IOException, InterruptedException {
    long start = System.nanoTime();
    script.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
    script.getOutputStream().flush();
    return await(start, test);
  }

  private double await(long start, Predicate<List<String>> test)
      throws IOException, InterruptedException {
    while (!test.test(lines())) {
      if (!script.isAlive() || Stopwatch.secondsSince(start) > PATIENCE_SECONDS) {
        throw new IOException("the screen stayed at\n" + screen);
      }
      screen.waitDirty(1000);
    }
    return Stopwatch.secondsSince(start);
  }

  List<String> lines() {
    synchronized (screen) {
      return screen.toString().lines().toList();
    }
  }

  /** The command's own process. */
  ProcessHandle process() {
    return script.children().findFirst().orElseThrow();
  }

  /** Presses Ctrl+C, and waits for the end. */
  @Override
  public void close() throws IOException {
    if (script != null && script.isAlive()) {
      script.getOutputStream().write(3);
      script.getOutputStream().flush();
      script.onExit().completeOnTimeout(script, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }
  }
}
