package org.kibitz.bridge;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.notation.diagram.Span;

/** Lines of coloured text, each filled from left to right. */
final class TextSheet {
  private final List<List<Span>> lines = new ArrayList<>();

  /** Text cut to a width. */
  static String fit(String text, int width) {
    return text.length() <= width ? text : text.substring(0, Math.max(0, width - 1)) + "…";
  }

  /** Writes at a column, or straight after what the line has if that reaches further. */
  void put(int row, int column, Span span) {
    while (lines.size() <= row) {
      lines.add(new ArrayList<>());
    }
    List<Span> line = lines.get(row);
    int gap = column - Span.join(line).length();
    if (gap > 0 && !span.text().isEmpty()) {
      line.add(Span.plain(" ".repeat(gap)));
    }
    line.add(span);
  }

  /** Copies another sheet's lines to a place. */
  void put(int row, int column, TextSheet other) {
    for (int index = 0; index < other.height(); index++) {
      for (Span span : other.lines.get(index)) {
        put(row + index, column, span);
      }
    }
  }

  int height() {
    return lines.size();
  }

  List<List<Span>> lines() {
    return lines;
  }
}
