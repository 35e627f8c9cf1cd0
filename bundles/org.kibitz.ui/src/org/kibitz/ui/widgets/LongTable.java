package org.kibitz.ui.widgets;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Slider;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.kibitz.notation.table.Column;
import org.kibitz.ui.UiThread;

/**
 * A table for millions of rows. A virtual SWT table makes a native row for each on GTK, and a
 * painted one is mute to screen readers; this is a native table of just the rows in view, beside a
 * slider. It sends {@link SWT#Selection} and {@link SWT#DefaultSelection}.
 */
public final class LongTable extends Composite {
  private static final int WHEEL_ROWS = 3;

  /** So many rows, spread over all, decide how wide the columns are. */
  private static final int SAMPLE_ROWS = 60;

  /** No column is wide enough for more characters. */
  private static final int MAX_CELL = 400;

  private final Table table;
  private final Slider slider;
  private final ColumnFit fit;
  private final Runnable refill;
  private final RowSelection selection = new RowSelection();
  private List<Column> columns = List.of();
  private Cells cells = (_, _) -> "";
  private Consumer<Column> onHeading = _ -> {};
  private int count;
  private int top;

  /** Gives the text of the cells in view. */
  public interface Cells {
    /** The text at a place among the rows, which may hold anything. */
    String text(int index, Column column);
  }

  /** An empty table with the name that a screen reader speaks. */
  public LongTable(Composite parent, String name) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(this);
    table = new Table(this, SWT.MULTI | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.H_SCROLL);
    table.setHeaderVisible(true);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(table);
    slider = new Slider(this, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(false, true).applyTo(slider);
    fit = new ColumnFit(table);
    refill = UiThread.coalesced(table, () -> scrollTo(top));
    setTabList(new Control[] {table});
    Swt.speak(table, () -> name);
    slider.addListener(SWT.Selection, _ -> scrollTo(slider.getSelection()));
    table.addListener(SWT.MouseVerticalWheel, this::wheel);
    table.addListener(SWT.KeyDown, this::key);
    table.addListener(SWT.MouseDown, this::click);
    table.addListener(SWT.MouseMove, this::point);
    // The native selection is only a picture of ours, whatever the table made of the input.
    table.addListener(SWT.Selection, _ -> showSelection());
    table.addListener(SWT.MouseDoubleClick, _ -> open());
    Runnable refit = UiThread.coalesced(table, this::refit);
    table.addListener(SWT.Resize, _ -> refit.run());
  }

  /** The native table, which holds the rows in view. */
  public Table table() {
    return table;
  }

  /** Replaces the columns, and leaves no rows. */
  public void setColumns(List<Column> next) {
    setRows(0, cells, -1);
    table.setSortColumn(null);
    fit.reset(next);
    if (next.equals(columns)) {
      return;
    }
    Stream.of(table.getColumns()).forEach(TableColumn::dispose);
    columns = next;
    for (Column column : next) {
      var heading =
          new TableColumn(table, column.type() == Column.Type.NUMBER ? SWT.RIGHT : SWT.LEFT);
      heading.setText(column.heading());
      heading.addListener(SWT.Resize, _ -> refill.run());
      heading.addListener(SWT.Selection, _ -> onHeading.accept(column));
      heading.addListener(SWT.DefaultSelection, _ -> onHeading.accept(column));
    }
    refit();
  }

  /** Hears clicks on a heading. */
  public void onHeading(Consumer<Column> listener) {
    onHeading = listener;
  }

  /** Marks the heading that the rows are sorted by. */
  public void showSort(Column column, boolean descending) {
    table.setSortColumn(table.getColumn(columns.indexOf(column)));
    table.setSortDirection(descending ? SWT.DOWN : SWT.UP);
    fit.markSorted(columns.indexOf(column));
    refit();
  }

  /** Shows other rows with one of them selected, or none for -1, and sends no event. */
  public void setRows(int rows, Cells texts, int selected) {
    top += selected - selection.lead();
    selection.only(selected);
    grow(rows, texts);
    reveal();
  }

  /** Shows more rows after the same ones, and keeps the selection and the place. */
  public void grow(int rows, Cells texts) {
    boolean wider = count == 0;
    count = rows;
    cells = texts;
    int sample = Math.min(rows, SAMPLE_ROWS);
    for (int taken = 1; taken <= sample; taken++) {
      wider |= learn((int) ((long) rows * taken / sample) - 1, true);
    }
    if (wider && rows > 0) {
      fit.apply();
    }
    scrollTo(top);
  }

  private boolean learn(int index, boolean elasticToo) {
    boolean wider = false;
    for (int column = 0; column < columns.size(); column++) {
      wider |= (elasticToo || !fit.isElastic(column)) && fit.learn(column, text(index, column));
    }
    return wider;
  }

  private String text(int index, int column) {
    return Swt.line(cells.text(index, columns.get(column)), MAX_CELL);
  }

  /** The place of the row that the keyboard is on, or -1. */
  public int lead() {
    return selection.lead();
  }

  /** The places of the selected rows. */
  public int[] selected() {
    return selection.indices();
  }

  /** Selects the row at a place, or the nearest there is, as a user would. */
  public void select(int index) {
    pick(index, false, false);
  }

  @Override
  public boolean setFocus() {
    return table.setFocus();
  }

  private void pick(int index, boolean extend, boolean toggle) {
    if (count > 0) {
      selection.pick(Math.clamp(index, 0, count - 1), extend, toggle);
      reveal();
      notifyListeners(SWT.Selection, new Event());
    }
  }

  private void open() {
    if (lead() >= 0) {
      notifyListeners(SWT.DefaultSelection, new Event());
    }
  }

  private void click(Event event) {
    TableItem item = table.getItem(new Point(event.x, event.y));
    if (item != null) {
      int index = top + table.indexOf(item);
      if (event.button == 1 || !selection.contains(index)) {
        pick(index, (event.stateMask & SWT.SHIFT) != 0, (event.stateMask & SWT.MOD1) != 0);
      }
    }
  }

  /** Offers the whole text of a cell that is shortened. */
  private void point(Event event) {
    TableItem item = table.getItem(new Point(event.x, event.y));
    String tip = null;
    for (int column = 0; item != null && column < columns.size(); column++) {
      String whole = text(top + table.indexOf(item), column);
      if (item.getBounds(column).contains(event.x, event.y)
          && !whole.equals(item.getText(column))) {
        tip = Swt.label(whole);
      }
    }
    if (!Objects.equals(tip, table.getToolTipText())) {
      table.setToolTipText(tip);
    }
  }

  private void wheel(Event event) {
    event.doit = false;
    scrollTo(top - Integer.signum(event.count) * Math.max(WHEEL_ROWS, Math.abs(event.count)));
  }

  private void key(Event event) {
    boolean extend = (event.stateMask & SWT.SHIFT) != 0;
    event.doit = false;
    switch (event.keyCode) {
      case SWT.ARROW_DOWN -> pick(lead() + 1, extend, false);
      case SWT.ARROW_UP -> pick(lead() - 1, extend, false);
      case SWT.PAGE_DOWN -> pick(lead() + rowsInView(), extend, false);
      case SWT.PAGE_UP -> pick(lead() - rowsInView(), extend, false);
      case SWT.HOME -> pick(0, extend, false);
      case SWT.END -> pick(count, extend, false);
      case SWT.CR, SWT.KEYPAD_CR -> open();
      default -> {
        if (event.keyCode == 'a' && event.stateMask == SWT.MOD1) {
          selection.all(count);
          showSelection();
        } else {
          // The native search by typing would see only the rows in view.
          event.doit = event.character < ' ';
        }
      }
    }
  }

  private int rowsInView() {
    int room = table.getClientArea().height - table.getHeaderHeight();
    return Math.max(1, room / Math.max(1, table.getItemHeight()));
  }

  private void reveal() {
    int lead = Math.max(lead(), 0);
    scrollTo(Math.clamp(top, lead - rowsInView() + 1, lead));
  }

  /** Shows the rows from a place on, as far as they go. */
  public void scrollTo(int wanted) {
    // Rows have their true height only once there is one.
    table.setItemCount(Math.min(count, Math.max(1, table.getItemCount())));
    int inView = Math.min(rowsInView(), count);
    top = Math.clamp(wanted, 0, count - inView);
    table.setItemCount(inView);
    boolean wider = false;
    for (int shown = 0; shown < inView; shown++) {
      // Names are left out, so that the columns keep still while the rows go by.
      wider |= learn(top + shown, false);
    }
    if (wider) {
      fit.apply();
    }
    for (int shown = 0; shown < inView; shown++) {
      for (int column = 0; column < columns.size(); column++) {
        table.getItem(shown).setText(column, fit.shorten(column, text(top + shown, column)));
      }
    }
    slider.setValues(top, 0, Math.max(count, 1), Math.max(inView, 1), 1, Math.max(inView, 1));
    Swt.show(slider, inView < count);
    showSelection();
  }

  private void showSelection() {
    int[] shown =
        IntStream.range(0, table.getItemCount()).filter(i -> selection.contains(top + i)).toArray();
    if (!Arrays.equals(shown, table.getSelectionIndices())) {
      table.setSelection(shown);
    }
  }

  private void refit() {
    fit.apply();
    scrollTo(top);
  }
}
