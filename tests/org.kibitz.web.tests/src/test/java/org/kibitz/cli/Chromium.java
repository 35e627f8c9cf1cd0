package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One tab of a headless Chromium, driven through its DevTools protocol. */
final class Chromium implements AutoCloseable, WebSocket.Listener {
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final int POLL_MILLIS = 25;

  private final Gson gson = new Gson();
  private final Process process;
  private final WebSocket socket;
  private final String session;
  private final StringBuilder partial = new StringBuilder();
  private final BlockingQueue<JsonObject> replies = new LinkedBlockingQueue<>();
  private final List<String> uncaught = new CopyOnWriteArrayList<>();
  private int calls;

  Chromium(Path profile) throws Exception {
    var command =
        new ArrayList<>(
            List.of(
                program(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
    if ("root".equals(System.getProperty("user.name"))) {
      // Chromium's sandbox refuses to start as root.
      command.add("--no-sandbox");
    }
    Path log = Files.createDirectories(profile).resolve("output.log");
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Path announced = profile.resolve("DevToolsActivePort");
    await(
        "Chromium to start",
        () -> Files.exists(announced) && Files.readAllLines(announced).size() > 1);
    URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(announced)));
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this).join();
    JsonElement tab =
        send(null, "Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        send(null, "Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
            .get("sessionId")
            .getAsString();
    send("Runtime.enable", Map.of());
  }

  /** Distributions differ in what they call it. */
  private static String program() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(
            folder -> Stream.of(new File(folder, "chromium"), new File(folder, "chromium-browser")))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError("chromium is not on the PATH"))
        .getPath();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      JsonObject message = JsonParser.parseString(partial.toString()).getAsJsonObject();
      partial.setLength(0);
      if (message.has("id")) {
        replies.add(message);
      } else if ("Runtime.exceptionThrown".equals(message.get("method").getAsString())) {
        uncaught.add(message.toString());
      }
    }
    from.request(1);
    return null;
  }

  JsonObject send(String method, Map<String, ?> parameters) throws Exception {
    return send(session, method, parameters);
  }

  private JsonObject send(String to, String method, Map<String, ?> parameters) throws Exception {
    var message = new HashMap<>(Map.of("id", ++calls, "method", method, "params", parameters));
    message.put("sessionId", to);
    socket.sendText(gson.toJson(message), true).join();
    JsonObject reply = replies.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    assertTrue(reply != null && reply.has("result"), () -> method + " gave " + reply);
    return reply.getAsJsonObject("result");
  }

  /** The value of a JavaScript function, or of its promise, for some arguments. */
  JsonElement call(String function, Object... arguments) throws Exception {
    String script = "(" + function + ")(..." + gson.toJson(arguments) + ")";
    JsonObject reply =
        send(
            "Runtime.evaluate",
            Map.of("expression", script, "awaitPromise", true, "returnByValue", true));
    assertFalse(reply.has("exceptionDetails"), reply::toString);
    return reply.getAsJsonObject("result").get("value");
  }

  /** Loads a page afresh, and returns once its scripts have run. */
  void visit(String address) throws Exception {
    for (String url : List.of("about:blank", address)) {
      send("Page.navigate", Map.of("url", url));
      String loaded = "url => location.href === url && document.readyState === 'complete'";
      await(url, () -> call(loaded, url).getAsBoolean());
    }
  }

  /** The text of each element that a selector finds, once it finds any. */
  List<String> texts(String selector) throws Exception {
    String find = "s => [...document.querySelectorAll(s)].map(e => e.textContent)";
    List<String> texts = new ArrayList<>();
    await(
        selector,
        () -> {
          call(find, selector).getAsJsonArray().forEach(text -> texts.add(text.getAsString()));
          return !texts.isEmpty();
        });
    return texts;
  }

  String text(String selector) throws Exception {
    return texts(selector).getFirst();
  }

  void click(String selector) throws Exception {
    text(selector);
    call("s => document.querySelector(s).click()", selector);
  }

  void press(String key) throws Exception {
    send("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", key));
    send("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", key));
  }

  /** The exceptions that the page's scripts let escape. */
  List<String> uncaught() {
    return uncaught;
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertTrue(Instant.now().isBefore(deadline), "gave up waiting for " + what);
      Thread.sleep(POLL_MILLIS);
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> family =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    socket.abort();
    family.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
