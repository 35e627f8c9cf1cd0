package org.kibitz.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds test inputs: the project's own, and the outside corpus that KIBITZ_CORPUS names. */
public final class Corpus {
  private Corpus() {}

  /** A file or folder of the outside corpus. Skips the calling test when there is no corpus. */
  public static Path outside(String relative) {
    String root = System.getenv("KIBITZ_CORPUS");
    assumeTrue(root != null && !root.isEmpty(), "KIBITZ_CORPUS is not set");
    return Path.of(root, relative);
  }

  /** A file or folder under this module's test resources. */
  public static Path own(String relative) {
    return Path.of("src/test/resources", relative).toAbsolutePath();
  }

  /** The rows of a tab-separated file by heading; a missing cell is empty. */
  public static List<Map<String, String>> rows(Path table) {
    try {
      List<String> lines = Files.readAllLines(table);
      String[] headings = lines.getFirst().split("\t");
      return lines.stream().skip(1).map(line -> row(headings, line.split("\t"))).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> row(String[] headings, String[] cells) {
    var row = new LinkedHashMap<String, String>();
    for (int i = 0; i < headings.length; i++) {
      row.put(headings[i], i < cells.length ? cells[i] : "");
    }
    return row;
  }
}
