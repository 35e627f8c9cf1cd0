package org.kibitz.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times whole runs of {@code check} and {@code list} beside md5sum, on the corpus's real PBN files
 * joined over and over. The argument is the file's size in MB, 500 by default.
 */
public final class BridgeBenchmark {
  private BridgeBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    long size = (args.length > 0 ? Long.parseLong(args[0]) : 500) * 1_000_000;
    String kibitz = System.getProperty("kibitz.command");
    Path file = Files.createTempFile("kibitz-benchmark", ".pbn");
    try {
      fill(file, size);
      String name = file.toString();
      var runs = new SideBySide();
      runs.add("md5sum", "md5sum", name);
      runs.add("list --count", kibitz, "list", name, "--count");
      runs.add("check --threads 1", kibitz, "check", name, "--threads", "1");
      runs.add("check", kibitz, "check", name);
      runs.add("list --contract 6NT --count", kibitz, "list", name, "--contract", "6NT", "--count");
      report(runs.bestSeconds(), Files.size(file) / 1e6);
    } finally {
      Files.delete(file);
    }
  }

  private static void fill(Path file, long size) throws IOException {
    var once = new ByteArrayOutputStream();
    try (Stream<Path> files = Files.list(Path.of(System.getenv("KIBITZ_CORPUS"), "bridge/real"))) {
      for (Path real : files.sorted().toList()) {
        if (real.toString().toLowerCase(Locale.ROOT).endsWith(".pbn")) {
          once.write(Files.readAllBytes(real));
          once.write("\n\n".getBytes(StandardCharsets.US_ASCII));
        }
      }
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      for (long written = 0; written < size; written += once.size()) {
        once.writeTo(out);
      }
    }
  }

  private static void report(Map<String, Double> best, double megabytes) {
    System.out.printf("%.0f MB of PBN, best of %d runs%n", megabytes, SideBySide.RUNS);
    best.forEach(
        (name, seconds) ->
            System.out.printf(
                "%-28s %6.2f s %6.0f MB/s %5.2f x md5sum%n",
                name, seconds, megabytes / seconds, seconds / best.get("md5sum")));
  }
}
