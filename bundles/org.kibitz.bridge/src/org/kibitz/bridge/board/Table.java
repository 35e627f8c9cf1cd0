package org.kibitz.bridge.board;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A PBN table (§5): named columns, and rows that may be laid out over any number of lines. */
public record Table(List<String> columns, List<List<String>> rows) {
  /** No columns and no rows. */
  public static final Table EMPTY = new Table(List.of(), List.of());

  /** The table that a tag heads. Cells after the last whole row are left out. */
  public static Table of(Tag tag) {
    List<String> columns = new ArrayList<>();
    for (String heading : tag.value().split(";")) {
      int width = heading.indexOf('\\');
      String name = (width < 0 ? heading : heading.substring(0, width)).trim();
      columns.add(name.startsWith("+") || name.startsWith("-") ? name.substring(1) : name);
    }
    List<String> cells = split(tag.section().replace('\u00A0', ' '));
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
        char first = text.charAt(at);
        boolean quoted = first == '"' || first == '“';
        at = quoted ? quoted(text, at + 1, first == '"' ? '"' : '”', cells) : bare(text, at, cells);
      }
    }
    return cells;
  }

  private static int quoted(String text, int from, char close, List<String> cells) {
    int at = from;
    while (at < text.length() && text.charAt(at) != close && text.charAt(at) != '\n') {
      at += Tag.isEscape(text, at) ? 2 : 1;
    }
    cells.add(Tag.unescape(text.substring(from, at)).trim());
    return at + 1;
  }

  private static int bare(String text, int from, List<String> cells) {
    int at = from;
    while (at < text.length() && text.charAt(at) > ' ') {
      at++;
    }
    cells.add(text.substring(from, at));
    return at;
  }

  /** A row's cells by column name, less those that are empty, {@code ?} or {@code -}. */
  public Map<String, String> cells(List<String> row) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (int column = 0; column < columns.size(); column++) {
      String cell = known(row.get(column));
      if (!cell.isEmpty()) {
        cells.put(columns.get(column), cell);
      }
    }
    return cells;
  }

  /** The cells of a column from the top, likewise empty where they say nothing. */
  public List<String> column(String name) {
    int column = columns.lastIndexOf(name);
    List<String> cells = new ArrayList<>(rows.size());
    for (List<String> row : rows) {
      cells.add(column < 0 ? "" : known(row.get(column)));
    }
    return cells;
  }

  private static String known(String cell) {
    return "-".equals(cell) || "?".equals(cell) ? "" : cell;
  }
}
