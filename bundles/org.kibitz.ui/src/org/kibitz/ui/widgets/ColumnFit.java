package org.kibitz.ui.widgets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Table;
import org.kibitz.notation.table.Column;

/**
 * Shares a table's width among its columns by what their cells hold, and shortens what is left
 * over.
 */
final class ColumnFit {
  /** What a cell needs beside its text, in pixels. */
  private static final int PADDING = 14;

  private static final int ARROW = 20;

  /** A column of text that is declared wider than this, in characters, gives and takes room. */
  private static final int WIDEST_FIXED = 12;

  /** A column that gives room keeps so many characters, and then the table scrolls sideways. */
  private static final int NARROWEST = 10;

  /** No column asks for more than this many times the width that it is declared to have. */
  private static final int MOST_GROWTH = 2;

  /** Headings are bold on some platforms. */
  private static final double HEADING_SCALE = 1.2;

  /** Letters are measured in runs, since their widths are not whole pixels. */
  private static final int RUN = 8;

  private static final char ELLIPSIS = '…';

  private final Table table;
  private final Map<Integer, Double> letters = new HashMap<>();
  private List<Column> columns = List.of();
  private double[] needs = {};

  ColumnFit(Table table) {
    this.table = table;
  }

  /** Starts again from the headings alone. */
  void reset(List<Column> next) {
    columns = next;
    needs =
        next.stream()
            .mapToDouble(c -> HEADING_SCALE * width(c.heading()))
            .map(Math::ceil)
            .toArray();
  }

  /** Makes room in a heading for the arrow that marks the order. */
  void markSorted(int column) {
    needs[column] =
        Math.max(needs[column], HEADING_SCALE * width(columns.get(column).heading()) + ARROW);
  }

  /** Whether a column gives and takes room; the others show their cells whole. */
  boolean isElastic(int column) {
    return columns.get(column).type() == Column.Type.TEXT
        && columns.get(column).width() > WIDEST_FIXED;
  }

  /** Takes note of a cell, and tells whether its column now asks for more. */
  boolean learn(int column, String text) {
    double need = Math.min(width(text), MOST_GROWTH * columns.get(column).width() * letter('0'));
    boolean more = need > needs[column];
    needs[column] = Math.max(needs[column], need);
    return more;
  }

  /** Sets the widths. When room is short, the widest columns give way first. */
  void apply() {
    double room = table.getClientArea().width - 2 - PADDING * needs.length;
    var elastic = new ArrayList<Integer>();
    for (int column = 0; column < needs.length; column++) {
      if (isElastic(column)) {
        elastic.add(column);
      } else {
        room -= setWidth(column, needs[column]);
      }
    }
    elastic.sort(Comparator.comparingDouble(column -> needs[column]));
    double spare = Math.max(0, room - elastic.stream().mapToDouble(column -> needs[column]).sum());
    int left = elastic.size();
    for (int column : elastic) {
      double share = Math.max(room / left--, NARROWEST * letter('0'));
      double wanted = needs[column] + Math.floor(spare / elastic.size());
      room -= setWidth(column, spare > 0 ? wanted : Math.min(wanted, Math.floor(share)));
    }
  }

  private int setWidth(int column, double text) {
    int pixels = (int) Math.ceil(text);
    table.getColumn(column).setWidth(pixels + PADDING);
    return pixels;
  }

  /** The text, or as much of it as the column holds. GTK would cut it off in mid-letter. */
  String shorten(int column, String text) {
    double room = table.getColumn(column).getWidth() - PADDING;
    int fitting = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      fitting = room >= letter(ELLIPSIS) ? at : fitting;
      room -= letter(text.codePointAt(at));
      if (room < -1) {
        return text.substring(0, fitting).stripTrailing() + ELLIPSIS;
      }
    }
    return text;
  }

  private double width(String text) {
    return text.codePoints().mapToDouble(this::letter).sum();
  }

  private double letter(int code) {
    return letters.computeIfAbsent(
        code,
        _ -> {
          var gc = new GC(table);
          int run = gc.stringExtent(Character.toString(code).repeat(RUN)).x;
          gc.dispose();
          return (double) run / RUN;
        });
  }
}
