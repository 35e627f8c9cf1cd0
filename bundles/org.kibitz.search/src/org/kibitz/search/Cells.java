package org.kibitz.search;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.GameTable;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/**
 * The table rows of a block's games, so that hits are listed without their files. Each column has
 * its distinct texts once: their count, where each ends, and the texts. Any row can be read alone.
 */
final class Cells {
  private static final int PLACE_BYTES = Long.BYTES + Integer.BYTES;

  private final ByteBuffer bytes;
  private final int games;
  private final List<Column> columns;

  /** For each column: where its cells, the ends of its texts, and its texts start. */
  private final int[] cells;

  private final int[] ends;
  private final int[] texts;

  Cells(Block block, List<Column> columns) throws IOException {
    this.bytes = block.field(Fields.CELLS);
    this.games = block.head().games();
    this.columns = columns;
    cells = new int[columns.size()];
    ends = new int[cells.length];
    texts = new int[cells.length];
    int at = games * PLACE_BYTES;
    for (int column = 0; column < cells.length; column++) {
      int distinct = bytes.getChar(at);
      cells[column] = at + Character.BYTES;
      ends[column] = cells[column] + (distinct == 1 ? 0 : games * Character.BYTES);
      texts[column] = ends[column] + distinct * Integer.BYTES;
      at = texts[column] + bytes.getInt(texts[column] - Integer.BYTES);
    }
  }

  /** Packs a table's rows from one on, given their cells by column. */
  static byte[] pack(GameTable table, int from, String[][] cells) throws IOException {
    var packed = new ByteArrayOutputStream();
    var places = ByteBuffer.allocate(cells[0].length * PLACE_BYTES);
    for (int row = from; places.hasRemaining(); row++) {
      Place place = table.place(row);
      places.putLong(place.offset()).putInt(place.context());
    }
    packed.write(places.array());
    for (String[] column : cells) {
      packColumn(column, packed);
    }
    return packed.toByteArray();
  }

  private static void packColumn(String[] cells, ByteArrayOutputStream packed) throws IOException {
    var ids = LinkedHashMap.<String, Integer>newLinkedHashMap(cells.length);
    var head =
        ByteBuffer.allocate(Character.BYTES + cells.length * (Character.BYTES + Integer.BYTES));
    head.position(Character.BYTES);
    for (String cell : cells) {
      head.putChar((char) (int) ids.computeIfAbsent(cell, _ -> ids.size()));
    }
    head.putChar(0, (char) ids.size());
    if (ids.size() == 1) {
      head.position(Character.BYTES);
    }
    var texts = new ByteArrayOutputStream();
    for (String text : ids.keySet()) {
      texts.write(text.getBytes(StandardCharsets.UTF_8));
      head.putInt(texts.size());
    }
    packed.write(head.array(), 0, head.position());
    texts.writeTo(packed);
  }

  /** Sets the cells of one of the block's games in the row being written, and ends it. */
  void copy(int game, RowWriter rows) {
    for (int column = 0; column < cells.length; column++) {
      boolean allAlike = cells[column] == ends[column];
      int id = allAlike ? 0 : bytes.getChar(cells[column] + game * Character.BYTES);
      int end = ends[column] + id * Integer.BYTES;
      int start = bytes.arrayOffset() + texts[column];
      int from = start + (id == 0 ? 0 : bytes.getInt(end - Integer.BYTES));
      int to = start + bytes.getInt(end);
      if (columns.get(column).type() == Column.Type.NUMBER) {
        rows.cell(column, new String(bytes.array(), from, to - from, StandardCharsets.UTF_8));
      } else {
        rows.text(column, bytes.array(), from, to);
      }
    }
    rows.add(bytes.getLong(game * PLACE_BYTES), bytes.getInt(game * PLACE_BYTES + Long.BYTES));
  }
}
