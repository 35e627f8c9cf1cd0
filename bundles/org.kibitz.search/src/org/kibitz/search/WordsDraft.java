package org.kibitz.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.IndexOptions;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Dates;
import org.kibitz.notation.table.GameTable;

/** A block of the layer of words. */
final class WordsDraft extends Draft {
  /** So much of a game's comments is indexed, since Lucene holds all its words at once. */
  private static final int MAX_TEXT_CHARS = 500_000;

  private static final FieldType TERMS_ONLY = new FieldType();

  static {
    TERMS_ONLY.setIndexOptions(IndexOptions.DOCS);
    TERMS_ONLY.setOmitNorms(true);
    TERMS_ONLY.freeze();
  }

  private final GameTable table;

  /** By column, and then by game. */
  private final String[][] cells;

  private final int[] wordColumns;
  private final List<String> otherTexts = new ArrayList<>();
  private final TermStream terms = new TermStream();
  private final Field field = new Field(Fields.WORDS, terms, TERMS_ONLY);

  WordsDraft(Origin origin, GameFile file, int from, int to, long end) throws IOException {
    super(origin, from, to);
    table = file.table();
    cells = new String[table.columns().size()][to - from];
    for (int column = 0; column < cells.length; column++) {
      for (int row = from; row < to; row++) {
        cells[column][row - from] = table.text(row, column);
      }
    }
    wordColumns =
        IntStream.range(0, cells.length)
            .filter(column -> hasWords(table.columns().get(column)))
            .toArray();
    origin.kind().indexer().readWords(file, table.place(from), end, this::keep);
  }

  private void keep(String text) {
    otherTexts.add(text.substring(0, Math.min(text.length(), MAX_TEXT_CHARS)));
  }

  private static boolean hasWords(Column column) {
    return column.isShown() && column.type() != Column.Type.NUMBER;
  }

  @Override
  int games() {
    return otherTexts.size();
  }

  @Override
  Field field(int game) {
    Words words = terms.restart();
    words.add(otherTexts.get(game));
    for (int column : wordColumns) {
      words.add(cells[column][game]);
      if (table.columns().get(column).type() == Column.Type.DATE) {
        words.add(inFigures(cells[column][game]));
      }
    }
    words.addPartsOfNumbers();
    return field;
  }

  /** Lets 2003-07-20 find a date however its file spells it; empty if there is no need. */
  private static String inFigures(String date) {
    boolean usual = date.length() == "yyyy.mm.dd".length() && date.indexOf('.') == "yyyy".length();
    int day = usual || date.isEmpty() ? 0 : Dates.day(date);
    if (day == 0) {
      return "";
    }
    return new StringBuilder()
        .append(day)
        .insert("yyyymm".length(), '-')
        .insert("yyyy".length(), '-')
        .toString()
        .replace("-00", "");
  }

  @Override
  Map<String, byte[]> blockFields() throws IOException {
    var head = new Block.Head(origin.key(), from + 1, games(), 0, List.of());
    return Map.of(Fields.HEAD, head.bytes(), Fields.CELLS, Cells.pack(table, from, cells));
  }

  /** Hands Lucene the words of one game after another. */
  private static final class TermStream extends TokenStream {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final Words words = new Words();
    private int next;

    Words restart() {
      words.clear();
      next = 0;
      return words;
    }

    @Override
    public boolean incrementToken() {
      if (next == words.size()) {
        return false;
      }
      clearAttributes();
      term.copyBuffer(words.chars(), words.start(next), words.length(next));
      next++;
      return true;
    }
  }
}
