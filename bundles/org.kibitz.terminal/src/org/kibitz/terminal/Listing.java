package org.kibitz.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jline.utils.AttributedStyle;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.SafeText;

/** Rows under headings, of which one is selected. Only the rows in view are ever asked for. */
final class Listing {
  private static final int GAP = 2;

  /** A column of text is not squeezed below this; the last columns are left out instead. */
  private static final int NARROWEST = 15;

  private final List<Column> columns;
  private final Cells cells;

  /** The widest text seen in each column. It only grows, so that columns keep still. */
  private final int[] widest;

  private int size;
  private int selected;
  private int top;
  private int page = 1;

  /** Gives the text of a cell. */
  interface Cells {
    String text(int index, Column column);
  }

  Listing(List<Column> columns, Cells cells) {
    this.columns = columns;
    this.cells = cells;
    this.widest = new int[columns.size()];
  }

  void resize(int rows) {
    size = rows;
    select(selected);
  }

  boolean isEmpty() {
    return size == 0;
  }

  int selected() {
    return selected;
  }

  /** Selects a row, or the nearest that there is. */
  void select(int index) {
    selected = Math.clamp(index, 0, Math.max(0, size - 1));
  }

  /** Where the selection is, as in {@code 3 of 20}. */
  String place() {
    return isEmpty() ? "" : String.format(Locale.ROOT, "%,d of %,d", selected + 1, size);
  }

  /** The keys that move the selection, after the one that opens it. */
  List<Shortcut> shortcuts(Runnable open) {
    Runnable guarded =
        () -> {
          if (!isEmpty()) {
            open.run();
          }
        };
    return List.of(
        new Shortcut(Keyboard.ENTER, "open", "Open the selected row", guarded),
        new Shortcut(Keyboard.DOWN, "", "Next row", () -> select(selected + 1)),
        new Shortcut(Keyboard.UP, "", "Previous row", () -> select(selected - 1)),
        new Shortcut(Keyboard.PAGE_DOWN, "", "Next page", () -> turn(page)),
        new Shortcut(Keyboard.PAGE_UP, "", "Previous page", () -> turn(-page)),
        new Shortcut(Keyboard.HOME, "", "First row", () -> select(0)),
        new Shortcut(Keyboard.END, "", "Last row", () -> select(size - 1)));
  }

  private void turn(int rows) {
    top += rows;
    select(selected + rows);
  }

  /** Fills the frame's body. */
  void draw(Frame frame, Function<Column, String> headings) {
    page = Math.max(1, frame.bodyHeight() - 1);
    top = Math.clamp(top, selected - page + 1, selected);
    top = Math.clamp(top, 0, Math.max(0, size - page));
    var rows = new ArrayList<List<String>>();
    for (int index = top; index < Math.min(size, top + page); index++) {
      rows.add(measured(index));
    }
    List<String> titles = columns.stream().map(headings).toList();
    int[] widths = widths(titles, frame.width() - 2);
    line(frame, Frame.TOP, titles, widths, frame.looks().of(Ink.ACCENT).bold());
    for (int row = 0; row < rows.size(); row++) {
      AttributedStyle style = top + row == selected ? Looks.CURRENT : Looks.PLAIN;
      line(frame, Frame.TOP + 1 + row, rows.get(row), widths, style);
    }
  }

  private List<String> measured(int index) {
    List<String> row = columns.stream().map(c -> SafeText.line(cells.text(index, c))).toList();
    Arrays.setAll(widest, column -> Math.max(widest[column], TextWidth.of(row.get(column))));
    return row;
  }

  /** The width of each column; 0 for one that is left out, as a blank one is when room is short. */
  private int[] widths(List<String> titles, int room) {
    int[] widths = new int[columns.size()];
    Arrays.setAll(widths, column -> Math.max(widest[column], TextWidth.of(titles.get(column))));
    // The column that orders the rows has a mark in its title, and is never left out.
    boolean[] needed = new boolean[widths.length];
    for (int column = 0; column < widths.length; column++) {
      needed[column] = !titles.get(column).equals(columns.get(column).heading());
    }
    if (total(widths) > room) {
      Arrays.setAll(widths, column -> widest[column] == 0 && !needed[column] ? 0 : widths[column]);
    }
    for (int column = widths.length - 1; column > 1; column--) {
      if (total(capped(widths, NARROWEST)) > room && !needed[column]) {
        widths[column] = 0;
      }
    }
    int cap = Math.max(1, room);
    while (cap > NARROWEST && total(capped(widths, cap)) > room) {
      cap--;
    }
    return capped(widths, cap);
  }

  private static int[] capped(int[] widths, int cap) {
    return Arrays.stream(widths).map(width -> Math.min(width, cap)).toArray();
  }

  private static int total(int[] widths) {
    return Arrays.stream(widths).filter(width -> width > 0).map(width -> width + GAP).sum() - GAP;
  }

  private void line(Frame frame, int row, List<String> texts, int[] widths, AttributedStyle style) {
    var line = new StringJoiner(" ".repeat(GAP), " ", "");
    for (int column = 0; column < widths.length; column++) {
      if (widths[column] > 0) {
        String text = TextWidth.fit(texts.get(column), widths[column]);
        String padding = TextWidth.padding(text, widths[column]);
        line.add(
            columns.get(column).type() == Column.Type.NUMBER ? padding + text : text + padding);
      }
    }
    frame.put(row, 0, line + TextWidth.padding(line.toString(), frame.width()), style);
  }
}
