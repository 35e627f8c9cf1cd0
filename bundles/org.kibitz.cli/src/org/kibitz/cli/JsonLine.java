package org.kibitz.cli;

import com.google.gson.stream.JsonWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.presentation.SafeText;

/** One JSON object on a line of standard output, written as it is made. */
final class JsonLine implements Closeable {
  private final Writer out;
  private final JsonWriter json;

  JsonLine(Console console) throws IOException {
    out = console.out();
    json = new JsonWriter(out);
    json.beginObject();
  }

  void fields(Map<?, ?> fields) throws IOException {
    for (Map.Entry<?, ?> field : fields.entrySet()) {
      field(String.valueOf(field.getKey()), field.getValue());
    }
  }

  void field(String name, @Nullable Object value) throws IOException {
    json.name(name);
    value(value);
  }

  /** Starts a list that is too long to gather first; {@link #value} adds to it. */
  void beginList(String name) throws IOException {
    json.name(name).beginArray();
  }

  void endList() throws IOException {
    json.endArray();
  }

  void value(@Nullable Object value) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.beginObject();
      fields(fields);
      json.endObject();
    } else if (value instanceof Collection<?> items) {
      json.beginArray();
      for (Object item : items) {
        value(item);
      }
      json.endArray();
    } else if (value instanceof Number number) {
      json.value(number);
    } else if (value instanceof Boolean truth) {
      json.value(truth);
    } else if (value == null) {
      json.nullValue();
    } else {
      text(value.toString());
    }
  }

  /** JSON lets some controls through that a terminal obeys, so those are escaped as well. */
  private void text(String text) throws IOException {
    if (text.equals(SafeText.line(text))) {
      json.value(text);
      return;
    }
    var quoted = new StringWriter();
    try (var plain = new JsonWriter(quoted)) {
      plain.value(text);
    }
    var safe = new StringBuilder();
    for (char letter : quoted.toString().toCharArray()) {
      safe.append(SafeText.isControl(letter) ? "\\u" + HexFormat.of().toHexDigits(letter) : letter);
    }
    json.jsonValue(safe.toString());
  }

  @Override
  public void close() throws IOException {
    json.endObject();
    out.write('\n');
  }
}
