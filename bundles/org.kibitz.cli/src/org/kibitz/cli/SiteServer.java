package org.kibitz.cli;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the browser page, which is built into this bundle, to this machine alone. */
final class SiteServer implements AutoCloseable {
  private static final String FOLDER = "site";
  private static final String INDEX = "/index.html";
  private static final Pattern FILE = Pattern.compile("/[a-z-]+\\.([a-z]+)");
  private static final Map<String, String> MEDIA_TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml",
          "wasm", "application/wasm");
  private static final int NO_BODY = -1;

  private final HttpServer server;

  /** Starts serving on a port, or for 0 on any free one. */
  SiteServer(int port) throws IOException {
    if (SiteServer.class.getResource(FOLDER + INDEX) == null) {
      throw new IOException("this build of Kibitz lacks the browser page");
    }
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", SiteServer::answer);
    server.start();
  }

  URI address() {
    return URI.create("http://localhost:" + server.getAddress().getPort() + "/");
  }

  private static void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    Matcher file = FILE.matcher("/".equals(path) ? INDEX : path);
    String method = exchange.getRequestMethod();
    try (exchange;
        InputStream content =
            file.matches() ? SiteServer.class.getResourceAsStream(FOLDER + file.group()) : null) {
      if (content == null) {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, NO_BODY);
      } else if ("GET".equals(method) || "HEAD".equals(method)) {
        var headers = exchange.getResponseHeaders();
        headers.set("Content-Type", MEDIA_TYPES.getOrDefault(file.group(1), "text/plain"));
        headers.set("Cache-Control", "no-cache");
        byte[] body = "GET".equals(method) ? content.readAllBytes() : new byte[0];
        exchange.sendResponseHeaders(
            HttpURLConnection.HTTP_OK, body.length == 0 ? NO_BODY : body.length);
        exchange.getResponseBody().write(body);
      } else {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, NO_BODY);
      }
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
