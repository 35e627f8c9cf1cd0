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
    var builder = new ProcessBuilder(command);
    commands.put(name, builder);
    return builder;
  }

  /** The seconds of each command's best run, in the order that they were added. */
  Map<String, Double> bestSeconds() throws IOException, InterruptedException {
    Map<String, Double> best = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      for (Map.Entry<String, ProcessBuilder> entry : commands.entrySet()) {
        best.merge(entry.getKey(), Stopwatch.once(entry.getValue()).seconds(), Math::min);
      }
    }
    return best;
  }
}
