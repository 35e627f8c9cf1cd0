package org.kibitz.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times whole runs of {@code check} and {@code list} beside md5sum, on the corpus's real PBN files
 * joined over and over. The argument is the file's size in MB, 500 by default.
 */
public final class BridgeBenchmark {
  private static final int RUNS = 3;

  private BridgeBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    long size = (args.length > 0 ? Long.parseLong(args[0]) : 500) * 1_000_000;
    String kibitz = System.getProperty("kibitz.command");
    Path file = Files.createTempFile("kibitz-benchmark", ".pbn");
    try {
      fill(file, size);
      String name = file.toString();
      Map<String, List<String>> commands = new LinkedHashMap<>();
      commands.put("md5sum", List.of("md5sum", name));
      commands.put("list --count", List.of(kibitz, "list", name, "--count"));
      commands.put("check --threads 1", List.of(kibitz, "check", name, "--threads", "1"));
      commands.put("check", List.of(kibitz, "check", name));
      commands.put(
          "list --contract 6NT --count",
          List.of(kibitz, "list", name, "--contract", "6NT", "--count"));
      report(commands, Files.size(file) / 1e6);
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

  /** The commands take turns, so that a busy spell of the machine slows all alike. */
  private static void report(Map<String, List<String>> commands, double megabytes)
      throws IOException, InterruptedException {
    Map<String, Double> best = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      for (Map.Entry<String, List<String>> command : commands.entrySet()) {
        best.merge(command.getKey(), seconds(command.getValue()), Math::min);
      }
    }
    System.out.printf("%.0f MB of PBN, best of %d runs%n", megabytes, RUNS);
    best.forEach(
        (name, seconds) ->
            System.out.printf(
                "%-28s %6.2f s %6.0f MB/s %5.2f x md5sum%n",
                name, seconds, megabytes / seconds, seconds / best.get("md5sum")));
  }

  private static double seconds(List<String> command) throws IOException, InterruptedException {
    var discard = ProcessBuilder.Redirect.DISCARD;
    long start = System.nanoTime();
    int status =
        new ProcessBuilder(command)
            .redirectOutput(discard)
            .redirectError(discard)
            .start()
            .waitFor();
    // Real files hold illegal deals, for which a check exits with 1.
    if (status > (command.contains("check") ? 1 : 0)) {
      throw new IOException(command + " exited with " + status);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
