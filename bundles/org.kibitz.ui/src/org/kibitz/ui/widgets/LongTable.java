package org.kibitz.ui.widgets;

import java.util.Arrays;
import java.util.List;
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
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.UiThread;

/**
 * A table for millions of rows. A virtual SWT table makes a native row for each on GTK, and a
 * painted one is mute to screen readers; this is a native table of just the rows in view, beside a
 * slider. It sends {@link SWT#Selection} and {@link SWT#DefaultSelection}.
 */
public final class LongTable extends Composite {
  private static final int WHEEL_ROWS = 3;
  private static final int CELL_PADDING = 12;

  private final Table table;
  private final Slider slider;
  private final RowSelection selection = new RowSelection();
  private List<Column> columns = List.of();
  private Cells cells = (index, column) -> "";
  private Consumer<Column> onHeading = column -> {};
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
    setTabList(new Control[] {table});
    Swt.speak(table, () -> name);
    slider.addListener(SWT.Selection, event -> scrollTo(slider.getSelection()));
    table.addListener(SWT.MouseVerticalWheel, this::wheel);
    table.addListener(SWT.KeyDown, this::key);
    table.addListener(SWT.MouseDown, this::click);
    // The native selection is only a picture of ours, whatever the table made of the input.
    table.addListener(SWT.Selection, event -> showSelection());
    table.addListener(SWT.MouseDoubleClick, event -> open());
    Runnable refit = UiThread.coalesced(table, this::refit);
    table.addListener(SWT.Resize, event -> refit.run());
  }

  /** The native table, which holds the rows in view. */
  public Table table() {
    return table;
  }

  /** Replaces the columns, and leaves no rows. */
  public void setColumns(List<Column> next) {
    setRows(0, cells, -1);
    table.setSortColumn(null);
    if (next.equals(columns)) {
      return;
    }
    Stream.of(table.getColumns()).forEach(TableColumn::dispose);
    columns = next;
    for (Column column : next) {
      var heading =
          new TableColumn(table, column.type() == Column.Type.NUMBER ? SWT.RIGHT : SWT.LEFT);
      heading.setText(column.heading());
      heading.addListener(SWT.Selection, event -> onHeading.accept(column));
      heading.addListener(SWT.DefaultSelection, event -> onHeading.accept(column));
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
    boolean longer = digits(rows) != digits(count);
    count = rows;
    cells = texts;
    if (longer) {
      fitColumns();
    }
    scrollTo(top);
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
    for (int shown = 0; shown < inView; shown++) {
      for (int column = 0; column < columns.size(); column++) {
        String text = cells.text(top + shown, columns.get(column));
        table.getItem(shown).setText(column, SafeText.line(text));
      }
    }
    slider.setValues(top, 0, Math.max(count, 1), Math.max(inView, 1), 1, Math.max(inView, 1));
    slider.setVisible(inView < count);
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
    fitColumns();
    scrollTo(top);
  }

  /** Gives each column what it needs, and shares what is left, or missing, among the wide ones. */
  private void fitColumns() {
    double character = Swt.width(table, 100) / 100.0;
    double[] widths = new double[columns.size()];
    double fixed = 0;
    double elastic = 0;
    for (int i = 0; i < widths.length; i++) {
      Column column = columns.get(i);
      int characters =
          Math.max(column.width(), i == 0 ? digits(count) * 5 / 4 : column.heading().length());
      widths[i] = (characters + 2) * character + CELL_PADDING;
      elastic += isElastic(column) ? widths[i] : 0;
      fixed += isElastic(column) ? 0 : widths[i];
    }
    double stretch = Math.max(0.5, (table.getClientArea().width - fixed - 2) / elastic);
    for (int i = 0; i < widths.length; i++) {
      table.getColumn(i).setWidth((int) (widths[i] * (isElastic(columns.get(i)) ? stretch : 1)));
    }
  }

  private static boolean isElastic(Column column) {
    return column.type() == Column.Type.TEXT && column.width() > 12;
  }

  private static int digits(int number) {
    return Integer.toString(number).length();
  }
}
