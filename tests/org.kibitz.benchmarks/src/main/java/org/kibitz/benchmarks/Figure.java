package org.kibitz.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One measurement.
 *
 * @param megabytes the peak resident memory of the process, or 0 if it was not measured
 */
record Figure(double seconds, long megabytes) {
  /** Stands in the table for what could not be measured. */
  static final Figure FAILED = new Figure(Double.NaN, 0);

  /** The median of some times, with the peak memory so far of a process that still runs. */
  static Figure median(List<Double> seconds, ProcessHandle process) throws IOException {
    return new Figure(median(seconds).seconds, peakMegabytes(process));
  }

  /** The median of some times, without memory. */
  static Figure median(List<Double> seconds) {
    return new Figure(seconds.stream().sorted().toList().get(seconds.size() / 2), 0);
  }

  static long peakMegabytes(ProcessHandle process) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
        .filter(line -> line.startsWith("VmHWM"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
        .sum();
  }
}
