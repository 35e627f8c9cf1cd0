package org.kibitz.bridge.board;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A PBN table (§5): named columns, and rows that may be laid out over any number of lines. */
public record Table(List<String> columns, List<List<String>> rows) {
  /** The table that a tag heads. Cells after the last whole row are left out. */
  public static Table of(Tag tag) {
    List<String> columns = new ArrayList<>();
    for (String heading : tag.value().split(";")) {
      int width = heading.indexOf('\\');
      String name = (width < 0 ? heading : heading.substring(0, width)).trim();
      columns.add(name.startsWith("+") || name.startsWith("-") ? name.substring(1) : name);
    }
    List<String> cells = split(tag.section());
    List<List<String>> rows = new ArrayList<>();
    int width = Math.max(1, columns.size());
    for (int at = 0; at + width <= cells.size(); at += width) {
      rows.add(cells.subList(at, at + width));
    }
    return new Table(columns, rows);
  }

  private static List<String> split(String text) {
    List<String> cells = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      if (text.charAt(at) <= ' ') {
        at++;
      } else {
        StringBuilder cell = new StringBuilder();
        at = text.charAt(at) == '"' ? quoted(text, at + 1, cell) : bare(text, at, cell);
        cells.add(cell.toString().trim());
      }
    }
    return cells;
  }

  private static int quoted(String text, int from, StringBuilder cell) {
    int at = from;
    for (; at < text.length() && text.charAt(at) != '"' && text.charAt(at) != '\n'; at++) {
      if (text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
        at++;
      }
      cell.append(text.charAt(at));
    }
    return at + 1;
  }

  private static int bare(String text, int from, StringBuilder cell) {
    int at = from;
    for (; at < text.length() && text.charAt(at) > ' '; at++) {
      cell.append(text.charAt(at));
    }
    return at;
  }

  /** A row's cells by column name, less those that are empty, {@code ?} or {@code -}. */
  public Map<String, String> cells(List<String> row) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (int column = 0; column < columns.size(); column++) {
      String cell = Board.known(row.get(column));
      if (!cell.isEmpty() && !"-".equals(cell)) {
        cells.put(columns.get(column), cell);
      }
    }
    return cells;
  }
}
