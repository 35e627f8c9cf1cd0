package org.kibitz.notation.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import org.kibitz.notation.io.Bytes;

/**
 * Appends rows to a table, from one thread: set the cells of a game in any order, then {@link #add}
 * it. A cell that is not set is blank, and setting it again replaces it.
 */
public final class RowWriter {
  /** A cell keeps at most this much of its text; the game itself keeps all. */
  public static final int MAX_CELL_BYTES = 4096;

  /** A table may fill half the heap. Nearer to all of it, Java labours for long before it fails. */
  private static final long MAX_TABLE_BYTES = Runtime.getRuntime().maxMemory() / 2;

  private static final int ROWS_BETWEEN_WEIGHINGS = 256;

  private final GameTable table;
  private final boolean[] wanted;
  private final int[] row;
  private final Decoder decoder;
  private int rows;

  /** Turns a file's bytes into text. */
  public interface Decoder {
    /** The text of a range. */
    String decode(byte[] bytes, int from, int to);
  }

  /** A writer that fills the wanted columns and leaves the rest blank. */
  public RowWriter(GameTable table, Collection<Column> wanted, Decoder decoder) {
    this.table = table;
    this.decoder = decoder;
    this.rows = table.size();
    this.row = new int[table.columns().size()];
    this.wanted = new boolean[row.length];
    for (int column = 0; column < row.length; column++) {
      this.wanted[column] = wanted.contains(table.columns().get(column));
    }
  }

  /** A writer of all columns, whose bytes are UTF-8. */
  public RowWriter(GameTable table) {
    this(
        table,
        table.columns(),
        (bytes, from, to) -> new String(bytes, from, to - from, StandardCharsets.UTF_8));
  }

  /** Whether a column is kept. A scan skips the work for one that is not. */
  public boolean wants(int column) {
    return wanted[column];
  }

  /** Sets a text cell from the file's own bytes. ASCII that was seen before allocates nothing. */
  public void text(int column, byte[] bytes, int from, int to) {
    if (!wanted[column]) {
      return;
    }
    if (to - from <= MAX_CELL_BYTES && Bytes.indexOfNonAscii(bytes, from, to) == to) {
      intern(column, bytes, from, to);
    } else {
      text(column, decoder.decode(bytes, from, Math.min(to, from + MAX_CELL_BYTES)));
    }
  }

  /** Sets a text cell. */
  public void text(int column, String text) {
    if (wanted[column]) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      intern(column, bytes, 0, Math.min(bytes.length, MAX_CELL_BYTES));
    }
  }

  /** Sets a number cell; a negative number leaves it blank. */
  public void number(int column, int value) {
    if (wanted[column]) {
      row[column] = Math.max(value + 1, 0);
    }
  }

  /** Sets a cell of any type from its text, as {@link GameTable#text} gives it. */
  public void cell(int column, String text) {
    if (table.isNumeric(column)) {
      number(column, text.isEmpty() ? -1 : Integer.parseInt(text));
    } else {
      text(column, text);
    }
  }

  /** Blanks the cells set so far, for a scan that has to read a game again. */
  public void discard() {
    Arrays.fill(row, 0);
  }

  /**
   * Ends the row of the game at an offset, and shows it to readers. See {@link Place}.
   *
   * @throws UncheckedIOException if the table has outgrown its share of the heap
   */
  public void add(long offset, int context) {
    table.offsetsLow.set(rows, (int) offset);
    table.offsetsHigh.set(rows, (int) (offset >>> Integer.SIZE));
    table.contexts.set(rows, context);
    for (int column = 0; column < row.length; column++) {
      if (row[column] != 0) {
        table.cells[column].set(rows, row[column]);
        row[column] = 0;
      }
    }
    table.publish(++rows);
    if (rows % ROWS_BETWEEN_WEIGHINGS == 0 && table.bytesHeld() > MAX_TABLE_BYTES) {
      throw new UncheckedIOException(
          new IOException(
              "the table of the first "
                  + rows
                  + " games fills half the memory; allow more, as with KIBITZ_JAVA_OPTS=-Xmx4g"));
    }
  }

  private void intern(int column, byte[] bytes, int from, int to) {
    row[column] = table.pools[column].intern(bytes, from, to);
  }
}
