package org.kibitz.benchmarks;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Times whole runs of commands. They take turns, so that a busy spell slows all alike. */
final class SideBySide {
  static final int RUNS = 3;

  private final Map<String, ProcessBuilder> commands = new LinkedHashMap<>();

  /** Adds a command, whose environment the caller may still change. */
  ProcessBuilder add(String name, String... command) {
    var discard = ProcessBuilder.Redirect.DISCARD;
    var builder = new ProcessBuilder(command).redirectOutput(discard).redirectError(discard);
    commands.put(name, builder);
    return builder;
  }

  /** The seconds of each command's best run, in the order that they were added. */
  Map<String, Double> bestSeconds() throws IOException, InterruptedException {
    Map<String, Double> best = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      for (Map.Entry<String, ProcessBuilder> entry : commands.entrySet()) {
        long start = System.nanoTime();
        int status = entry.getValue().start().waitFor();
        best.merge(entry.getKey(), (System.nanoTime() - start) / 1e9, Math::min);
        // Real files hold illegal games, for which a check exits with 1.
        if (status > (entry.getValue().command().contains("check") ? 1 : 0)) {
          throw new IOException(entry.getValue().command() + " exited with " + status);
        }
      }
    }
    return best;
  }
}
