package org.kibitz.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the times of commands on one input. In a command line, {@code @} stands for its path. */
final class Commands {
  private final Input input;
  private final Home home;
  private final Map<String, Figure> figures = new LinkedHashMap<>();

  Commands(Input input, Home home) {
    this.input = input;
    this.home = home;
  }

  private interface Run {
    Figure time() throws IOException, InterruptedException;
  }

  /** Times command lines that may be repeated, each under its own words. */
  Commands time(String... lines) throws InterruptedException {
    for (String line : lines) {
      timeAs("`" + line.replaceAll(" (-i )?@", "") + "`", line);
    }
    return this;
  }

  Commands timeAs(String feature, String line) throws InterruptedException {
    return add(feature, () -> Stopwatch.best(command(line)));
  }

  /** Times one run, whose output must hold a text. */
  Commands expect(String feature, String line, String text) throws InterruptedException {
    Path output = home.path().resolve("output.txt");
    return add(
        feature,
        () -> {
          Figure figure = Stopwatch.once(command(line).redirectOutput(output.toFile()));
          if (!Files.readString(output).contains(text)) {
            throw new IOException(line + " did not print " + text);
          }
          return figure;
        });
  }

  /** Times a plain pass over the file, beside which the others can be judged on any machine. */
  Commands baseline() throws InterruptedException {
    var md5sum = new ProcessBuilder("md5sum", input.path().toString());
    return add("`md5sum`, to compare", () -> Stopwatch.best(md5sum));
  }

  private Commands add(String feature, Run run) throws InterruptedException {
    try {
      figures.put(feature, run.time());
    } catch (IOException e) {
      System.err.println(feature + " failed on " + input.path() + ": " + e.getMessage());
      figures.put(feature, Figure.FAILED);
    }
    return this;
  }

  Map<String, Figure> figures() {
    return figures;
  }

  /** An underscore in a word stands for a space. */
  private ProcessBuilder command(String line) {
    List<Object> words = new ArrayList<>();
    for (String word : line.split(" ")) {
      words.add("@".equals(word) ? input.path() : word.replace('_', ' '));
    }
    return home.kibitz(words.toArray());
  }
}
