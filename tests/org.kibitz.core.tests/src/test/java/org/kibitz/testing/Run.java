package org.kibitz.testing;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.cli.Console;
import org.kibitz.cli.Main;

/** What a command of {@code kibitz} did, run in this process. */
public record Run(int status, byte[] bytes, String err) {
  /** Runs a command; each argument is given by its text. */
  public static Run kibitz(Object... arguments) {
    return withInput(new byte[0], arguments);
  }

  /** Runs a command with bytes on its standard input. */
  public static Run withInput(byte[] input, Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console = new Console(new ByteArrayInputStream(input), out, err, false);
    int status =
        Main.run(console, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toByteArray(), err.toString(StandardCharsets.UTF_8));
  }

  /** Standard output as text. */
  public String out() {
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** Standard output as one JSON object a line. */
  public List<JsonObject> json() {
    return out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }
}
