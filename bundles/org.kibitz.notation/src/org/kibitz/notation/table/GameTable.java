package org.kibitz.notation.table;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Places and cells of games, at four bytes a cell beyond the distinct texts. Any thread may read
 * the rows below {@link #size} while one thread appends through a {@link RowWriter}. Columns are
 * named by their index in {@link #columns}.
 */
public final class GameTable {
  private final List<Column> columns;
  final IntColumn offsetsLow = new IntColumn();
  final IntColumn offsetsHigh = new IntColumn();
  final IntColumn contexts = new IntColumn();

  /** For text, its number in the pool; for a number, one more than it. Blank is 0 in both. */
  final IntColumn[] cells;

  final TextPool[] pools;
  private final AtomicInteger size = new AtomicInteger();

  /** An empty table. */
  public GameTable(List<Column> columns) {
    this.columns = List.copyOf(columns);
    cells = new IntColumn[columns.size()];
    pools = new TextPool[columns.size()];
    for (int column = 0; column < cells.length; column++) {
      cells[column] = new IntColumn();
      pools[column] = new TextPool();
    }
  }

  /** The columns, hidden ones too. */
  public List<Column> columns() {
    return columns;
  }

  /** The number of whole rows so far. */
  public int size() {
    return size.getAcquire();
  }

  /** About how much of the heap it takes. For the thread that appends. */
  long bytesHeld() {
    long bytes = offsetsLow.bytesHeld() + offsetsHigh.bytesHeld() + contexts.bytesHeld();
    for (int column = 0; column < cells.length; column++) {
      bytes += cells[column].bytesHeld() + pools[column].bytesHeld();
    }
    return bytes;
  }

  void publish(int rows) {
    size.setRelease(rows);
  }

  /** Where the game of a row is. */
  public Place place(int row) {
    long high = offsetsHigh.get(row);
    long offset = high << Integer.SIZE | Integer.toUnsignedLong(offsetsLow.get(row));
    return new Place(row + 1, offset, contexts.get(row));
  }

  /** A cell as text, empty if it is blank. */
  public String text(int row, int column) {
    return textOf(cells[column].get(row), column);
  }

  String textOf(int cell, int column) {
    if (isNumeric(column)) {
      return cell == 0 ? "" : Integer.toString(cell - 1);
    }
    return pools[column].text(cell);
  }

  boolean isNumeric(int column) {
    return columns.get(column).type() == Column.Type.NUMBER;
  }
}
