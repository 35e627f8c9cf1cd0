package org.kibitz.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Times whole runs of a command, whose peak memory GNU time tells. */
final class Stopwatch {
  /** A longer run is steady enough to be taken once. */
  private static final double SHORT_SECONDS = 0.5;

  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private Stopwatch() {}

  static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }

  /** The best of three runs, or the one run of a command that takes long. */
  static Figure best(ProcessBuilder command) throws IOException, InterruptedException {
    Figure best = once(command);
    for (int run = 1; run < SideBySide.RUNS && best.seconds() < SHORT_SECONDS; run++) {
      Figure next = once(command);
      best = next.seconds() < best.seconds() ? next : best;
    }
    return best;
  }

  /** One run, which must succeed. Its output is discarded unless it was sent to a file. */
  static Figure once(ProcessBuilder command) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("kibitz-benchmark", ".txt");
    var words = new ArrayList<>(List.of("time", "--quiet", "--format=\\n%M"));
    words.addAll(command.command());
    var timed = new ProcessBuilder(words).redirectError(errors.toFile());
    timed.environment().putAll(command.environment());
    boolean kept = command.redirectOutput().file() != null;
    timed.redirectOutput(kept ? command.redirectOutput() : ProcessBuilder.Redirect.DISCARD);
    try {
      long start = System.nanoTime();
      Process process = timed.start();
      if (!process.waitFor(PATIENCE)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        throw new IOException(command.command() + " was stopped after " + PATIENCE);
      }
      int status = process.exitValue();
      double seconds = secondsSince(start);
      List<String> lines = Files.readAllLines(errors);
      // Real files hold illegal games, for which a check exits with 1 and no message.
      if (status != 0 && !(words.contains("check") && lines.getFirst().isEmpty())) {
        throw new IOException(command.command() + " exited with " + status + ": " + lines);
      }
      return new Figure(seconds, Long.parseLong(lines.getLast()) >> 10);
    } finally {
      Files.delete(errors);
    }
  }
}
