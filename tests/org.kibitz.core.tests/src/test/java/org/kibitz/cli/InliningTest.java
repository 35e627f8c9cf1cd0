package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Java passes over a directive for a method that has been renamed, and Kibitz just gets slower. */
class InliningTest {
  private static final Path FILE =
      Path.of("../../features/org.kibitz.runtime.feature/all/inlining.txt");

  @Test
  void everyDirectiveNamesAMethod() throws IOException, ClassNotFoundException {
    List<String> lines =
        Files.readAllLines(FILE).stream().filter(line -> line.contains("::")).toList();
    assertFalse(lines.isEmpty());
    for (String line : lines) {
      String[] words = line.split(" |::");
      Method[] methods = Class.forName(words[1]).getDeclaredMethods();
      assertTrue(Stream.of(methods).map(Method::getName).anyMatch(words[2]::equals), line);
    }
  }
}
