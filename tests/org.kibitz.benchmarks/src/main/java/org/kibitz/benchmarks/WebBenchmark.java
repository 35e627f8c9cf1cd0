package org.kibitz.benchmarks;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPOutputStream;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.solver.Solver;

/**
 * Solves the tables of random100.tsv one after another, through the JavaScript API in headless
 * Chromium and then on the JVM, each from a cold start. The argument is the number of deals.
 */
public final class WebBenchmark {
  private static final Path SITE = Path.of("bundles/org.kibitz.web/target/site").toAbsolutePath();
  private static final int PATIENCE_MINUTES = 10;
  private static final String PAGE =
      """
      <script type="module">
        import { solve } from "./kibitz.js";
        const lines = [];
        const started = performance.now();
        for (const deal of "%s".split(",")) {
          lines.push(await solve(deal).then(solved => solved.table, failure => failure.message));
        }
        lines.push(performance.now() - started);
        fetch("report", { method: "POST", body: lines.join("\\n") });
      </script>""";

  private WebBenchmark() {}

  /** Prints the times, and fails if any table is wrong. */
  public static void main(String[] arguments) throws Exception {
    List<String[]> rows =
        Files.readAllLines(Path.of(System.getenv("KIBITZ_CORPUS"), "solver/random100.tsv")).stream()
            .limit(arguments.length > 0 ? Integer.parseInt(arguments[0]) : Integer.MAX_VALUE)
            .map(line -> line.split("\t"))
            .toList();
    List<String> deals = rows.stream().map(row -> row[0]).toList();
    List<String> expected = rows.stream().map(row -> row[1]).toList();

    List<String> report = inChromium(deals);
    double chromium = Double.parseDouble(report.getLast()) / 1e3;
    long started = System.nanoTime();
    var solver = new Solver();
    List<String> tables =
        deals.stream().map(deal -> solver.table(Deal.parse(deal)).digits()).toList();
    double jvm = (System.nanoTime() - started) / 1e9;
    if (!expected.equals(tables) || !expected.equals(report.subList(0, deals.size()))) {
      throw new IllegalStateException("a table is wrong; Chromium gave " + report);
    }
    System.out.printf("%d tables, all right, one thread%n", deals.size());
    System.out.printf("JVM       %7.2f s%n", jvm);
    System.out.printf("Chromium  %7.2f s  %.2f times the JVM's%n", chromium, chromium / jvm);
    System.out.printf("Download  %7d kB gzipped%n", gzippedBytes() / 1000);
  }

  private static List<String> inChromium(List<String> deals) throws Exception {
    var report = new CompletableFuture<String>();
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", SimpleFileServer.createFileHandler(SITE));
    server.createContext(
        "/bench",
        HttpHandlers.of(
            HttpURLConnection.HTTP_OK,
            Headers.of("Content-Type", "text/html"),
            PAGE.formatted(String.join(",", deals))));
    server.createContext(
        "/report",
        exchange ->
            report.complete(
                new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
    server.start();
    var command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--user-data-dir=" + SITE.resolveSibling("profile"),
                "http://localhost:" + server.getAddress().getPort() + "/bench"));
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--no-sandbox");
    }
    var discard = ProcessBuilder.Redirect.DISCARD;
    Process browser =
        new ProcessBuilder(command).redirectOutput(discard).redirectError(discard).start();
    try {
      return report.get(PATIENCE_MINUTES, TimeUnit.MINUTES).lines().toList();
    } finally {
      browser.destroy();
      browser.waitFor();
      server.stop(0);
    }
  }

  private static int gzippedBytes() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(SITE)) {
      for (Path file : files) {
        try (var out = new GZIPOutputStream(packed)) {
          Files.copy(file, out);
        }
      }
    }
    return packed.size();
  }
}
