package org.kibitz.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.presentation.Paragraphs;
import org.kibitz.presentation.SafeText;

/**
 * One screenful, each line filled from left to right. All text reaches the terminal through {@link
 * #put}, which cuts it to the window and makes control characters harmless.
 */
final class Frame {
  /** The first line under the bar. */
  static final int TOP = 1;

  /** The bar, the status line and the line of keys. */
  private static final int FIXED_LINES = 3;

  /** The cells of a line that {@link #across} leaves blank. */
  private static final int NOTICE_MARGINS = 3;

  private final int width;
  private final Looks looks;
  private final AttributedStringBuilder[] lines;
  private final int[] filled;

  Frame(int width, int height, Looks looks) {
    this.width = width;
    this.looks = looks;
    this.lines = new AttributedStringBuilder[height];
    this.filled = new int[height];
    Arrays.setAll(lines, _ -> new AttributedStringBuilder());
  }

  int width() {
    return width;
  }

  /** The lines between the bar and the status line. */
  int bodyHeight() {
    return Math.max(1, lines.length - FIXED_LINES);
  }

  int statusRow() {
    return lines.length - 2;
  }

  int keysRow() {
    return lines.length - 1;
  }

  Looks looks() {
    return looks;
  }

  /** Writes at a column, or after what the line has if that reaches further. */
  void put(int row, int column, String text, AttributedStyle style) {
    if (row >= 0 && row < lines.length) {
      append(row, " ".repeat(Math.max(0, column - filled[row])), Looks.PLAIN);
      append(row, SafeText.line(text), style);
    }
  }

  private void append(int row, String text, AttributedStyle style) {
    String shown = TextWidth.start(text, width - filled[row]);
    lines[row].append(shown, style);
    filled[row] += TextWidth.of(shown);
  }

  /** Writes advice, or why there is nothing to show, in a body that has no rows. */
  void paragraph(String text) {
    int row = TOP + 2;
    for (String line : Paragraphs.wrap(text, Math.max(1, width - 2))) {
      if (!line.isEmpty() && row < statusRow()) {
        put(row++, 1, line, Looks.DIM);
      }
    }
  }

  /** Fills the top line. */
  void bar(String title, String aside) {
    across(0, title, aside, looks.bar(), looks.bar());
  }

  /** Fills a line with a text at each end. The one on the left gives way. */
  void across(int row, String left, String right, AttributedStyle style, AttributedStyle aside) {
    String end = TextWidth.fit(SafeText.line(right), 2 * width / 3) + " ";
    int room = width - TextWidth.of(end);
    String start = TextWidth.fit(" " + SafeText.line(left), room - 1);
    put(row, 0, start + TextWidth.padding(start, room), style);
    put(row, 0, end, aside);
  }

  /** Replaces the status line. */
  void status(String text, String aside, AttributedStyle style) {
    replace(statusRow(), text, aside, style);
  }

  /** Replaces the status line, and as many of the lines above it as a long message needs. */
  void notice(String text, AttributedStyle style) {
    List<String> wrapped = Paragraphs.wrap(text, Math.max(1, width - NOTICE_MARGINS));
    int row = Math.max(TOP, keysRow() - wrapped.size());
    for (int line = 0; row + line < keysRow(); line++) {
      replace(row + line, wrapped.get(line), "", style);
    }
  }

  private void replace(int row, String text, String aside, AttributedStyle style) {
    if (row >= 0) {
      lines[row].setLength(0);
      filled[row] = 0;
      across(row, text, aside, style, Looks.DIM);
    }
  }

  /** The lines, each as wide as the window but the last, whose last cell could make it scroll. */
  List<AttributedString> lines() {
    var done = new ArrayList<AttributedString>();
    for (int row = 0; row < lines.length; row++) {
      put(row, width, "", Looks.PLAIN);
      done.add(lines[row].columnSubSequence(0, row == keysRow() ? width - 1 : width));
    }
    return done;
  }
}
