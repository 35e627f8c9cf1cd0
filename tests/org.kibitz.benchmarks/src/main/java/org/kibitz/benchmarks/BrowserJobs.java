package org.kibitz.benchmarks;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times the browser page in headless Chromium, each size from a cold start. Its tables are solved
 * one after another through the JavaScript API, and then on the JVM, which must agree.
 */
final class BrowserJobs {
  private static final Path SITE = Path.of("bundles/org.kibitz.web/target/site").toAbsolutePath();
  private static final int PATIENCE_MINUTES = 5;

  /** Reports the milliseconds of each feature, and then the tables. */
  private static final String PAGE =
      """
      <body><script type="module">
        import { solve, analyse } from "./kibitz.js";
        const text = await (await fetch("deals")).text();
        const records = text.split(/\\n\\s*\\n/).filter(record => record.includes("[Deal "));
        const north = text.match(/North "(.*)"/)[1];
        const times = [], tables = [];
        async function time(work) {
          const started = performance.now();
          await work();
          times.push(performance.now() - started);
        }
        try {
          await time(async () => {
            const frame = document.createElement("iframe");
            frame.src = "index.html#hand=" + encodeURIComponent(text);
            document.body.append(frame);
            while (!frame.contentDocument?.body?.textContent.includes(north)) {
              await new Promise(resume => setTimeout(resume, 2));
            }
            frame.remove();
          });
          await time(async () => {
            for (const record of records) tables.push((await solve(record)).table);
          });
          await time(async () => {
            for (const record of records) if (record.includes("[Play ")) await analyse(record);
          });
          fetch("report", { method: "POST", body: [...times, ...tables].join("\\n") });
        } catch (failure) {
          fetch("report", { method: "POST", body: failure.message });
        }
      </script>\
      """;

  private static final List<String> FEATURES =
      List.of("Load the page and show the first deal", "Solve the tables", "Analyse the play");

  private BrowserJobs() {}

  static List<Job> all() {
    return List.of(Job.onFile(Format.PBN, 10, BrowserJobs::time));
  }

  private static Map<String, Figure> time(Input input, Home home) throws Exception {
    var report = new CompletableFuture<String>();
    HttpServer server = serve(Files.readString(input.path()), report);
    Process browser = browse(server, home);
    var figures = new LinkedHashMap<String, Figure>();
    List<String> lines;
    try {
      lines = report.get(PATIENCE_MINUTES, TimeUnit.MINUTES).lines().toList();
      if (lines.size() != FEATURES.size() + input.games()) {
        throw new IOException("the page reported " + lines);
      }
      long megabytes = largestProcess(browser);
      for (String feature : FEATURES) {
        double millis = Double.parseDouble(lines.get(figures.size()));
        figures.put(feature, new Figure(millis / 1000, megabytes));
      }
    } finally {
      List<ProcessHandle> all =
          Stream.concat(browser.descendants(), Stream.of(browser.toHandle())).toList();
      all.forEach(ProcessHandle::destroyForcibly);
      browser.waitFor();
      server.stop(0);
    }
    figures.put(
        "The same tables by `annotate -j 1`",
        annotate(input, home, lines.subList(FEATURES.size(), lines.size())));
    return figures;
  }

  private static long largestProcess(Process browser) throws IOException {
    long largest = 0;
    for (ProcessHandle process : browser.descendants().toList()) {
      largest = Math.max(largest, process.isAlive() ? Figure.peakMegabytes(process) : 0);
    }
    return largest;
  }

  private static Figure annotate(Input input, Home home, List<String> expected)
      throws IOException, InterruptedException {
    Path output = home.path().resolve("annotated.pbn");
    Figure figure =
        Stopwatch.once(home.kibitz("annotate", "-i", input.path(), "-j", 1, "-o", output));
    var tags = Pattern.compile("DoubleDummyTricks \"(\\w+)").matcher(Files.readString(output));
    if (!expected.equals(tags.results().map(tag -> tag.group(1)).toList())) {
      throw new IOException("the page's tables differ from the command's");
    }
    return figure;
  }

  private static HttpServer serve(String deals, CompletableFuture<String> report)
      throws IOException {
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", SimpleFileServer.createFileHandler(SITE));
    server.createContext("/bench", answering("text/html", PAGE));
    server.createContext("/deals", answering("text/plain", deals));
    server.createContext(
        "/report",
        exchange ->
            report.complete(
                new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
    server.start();
    return server;
  }

  private static HttpHandler answering(String type, String body) {
    Headers headers = Headers.of("Content-Type", type + "; charset=utf-8");
    return HttpHandlers.of(HttpURLConnection.HTTP_OK, headers, body);
  }

  private static Process browse(HttpServer server, Home home) throws IOException {
    var command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--user-data-dir=" + home.path().resolve("profile"),
                "http://localhost:" + server.getAddress().getPort() + "/bench"));
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--no-sandbox");
    }
    var discard = ProcessBuilder.Redirect.DISCARD;
    return new ProcessBuilder(command).redirectOutput(discard).redirectError(discard).start();
  }
}
