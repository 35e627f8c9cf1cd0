package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.TextWidth;

/** Lines of coloured text, each filled from left to right. */
final class TextSheet {
  private final List<List<Span>> lines = new ArrayList<>();

  /** Writes at a column, or straight after what the line has if that reaches further. */
  void put(int row, int column, Span span) {
    while (lines.size() <= row) {
      lines.add(new ArrayList<>());
    }
    List<Span> line = lines.get(row);
    int gap = column - TextWidth.of(Span.join(line));
    if (gap > 0 && !span.text().isEmpty()) {
      line.add(Span.plain(" ".repeat(gap)));
    }
    line.add(span);
  }

  int height() {
    return lines.size();
  }

  List<List<Span>> lines() {
    return lines;
  }
}
