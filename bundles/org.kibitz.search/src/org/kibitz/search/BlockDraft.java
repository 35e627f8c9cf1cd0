package org.kibitz.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.BytesRef;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.index.Entries;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Dates;
import org.kibitz.notation.table.GameTable;

/** Gathers the entries of one block's games, and turns them into documents. For one thread. */
final class BlockDraft implements Entries {
  private static final FieldType WORDS = new FieldType();

  static {
    WORDS.setIndexOptions(IndexOptions.DOCS);
    WORDS.setOmitNorms(true);
    WORDS.freeze();
  }

  private final Origin origin;
  private final GameTable table;
  private final int from;
  private final int to;
  private final int[] wordColumns;
  private final StringBuilder text = new StringBuilder();
  private final List<String> texts = new ArrayList<>();
  private final List<byte[]> digests = new ArrayList<>();
  private final List<String> rules = new ArrayList<>();
  private final ByteBuffer rulesOfGames;
  private final Sieve sieve = new Sieve();

  /** Reads the games of a range of a file's rows, whose text ends at an offset. */
  BlockDraft(Origin origin, GameFile file, int from, int to, long end) throws IOException {
    this.origin = origin;
    this.table = file.table();
    this.from = from;
    this.to = to;
    rulesOfGames = ByteBuffer.allocate((to - from) * Character.BYTES);
    Indexer indexer = origin.kind().indexer();
    wordColumns = indexer.wordColumns().stream().mapToInt(table.columns()::indexOf).toArray();
    indexer.read(file, table.place(from), end, this);
    if (texts.size() != to - from) {
      throw new IllegalStateException(
          "the games read differ from those scanned in " + origin.path());
    }
  }

  @Override
  public void words(String more) {
    text.append(more).append('\n');
  }

  @Override
  public void key(long key) {
    sieve.add(key);
  }

  @Override
  public void end(String rulesOfGame, byte[] digest, int length) {
    for (int column : wordColumns) {
      String cell = table.text(from + texts.size(), column);
      words(cell);
      if (table.columns().get(column).type() == Column.Type.DATE) {
        addInFigures(cell);
      }
    }
    texts.add(text.toString());
    text.setLength(0);
    digests.add(Arrays.copyOf(digest, length));
    if (!rules.contains(rulesOfGame)) {
      rules.add(rulesOfGame);
    }
    rulesOfGames.putChar((char) rules.indexOf(rulesOfGame));
    sieve.endGame();
  }

  /** Lets 2003-07-20 find a date however its file spells it. */
  private void addInFigures(String date) {
    boolean usual = date.length() == "yyyy.mm.dd".length() && date.indexOf('.') == "yyyy".length();
    int day = usual || date.isEmpty() ? 0 : Dates.day(date);
    if (day != 0) {
      String digits = Integer.toString(day);
      String figures =
          digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6);
      words(figures.replace("-00", ""));
    }
  }

  /** Adds the games' documents and the block's own, as one run. */
  void addTo(IndexWriter writer) throws IOException {
    var file = new StringField(Fields.FILE, Fields.file(origin.key()).bytes(), Field.Store.NO);
    List<Field> block = blockFields(file);
    var terms = new TermStream();
    var digest = new BinaryDocValuesField(Fields.DIGEST, new BytesRef());
    List<Field> game = List.of(file, new Field(Fields.WORDS, terms, WORDS), digest);
    // Lucene takes each document before it asks for the next, so one serves for all the games.
    writer.addDocuments(
        new AbstractList<List<Field>>() {
          @Override
          public List<Field> get(int index) {
            if (index == texts.size()) {
              return block;
            }
            terms.of(texts.get(index));
            digest.setBytesValue(digests.get(index));
            return game;
          }

          @Override
          public int size() {
            return texts.size() + 1;
          }
        });
  }

  private List<Field> blockFields(Field file) throws IOException {
    List<byte[]> columns = sieve.columns();
    var head = new Block.Head(origin.key(), from + 1, to - from, columns.size(), rules);
    var fields = new ArrayList<Field>(List.of(file));
    fields.add(binary(Fields.HEAD, head.bytes()));
    fields.add(binary(Fields.RULES, rulesOfGames.array()));
    fields.add(binary(Fields.CELLS, Cells.pack(table, from, to)));
    for (int column = 0; column < columns.size(); column++) {
      fields.add(binary(Fields.sieve(column), columns.get(column)));
    }
    return fields;
  }

  private static Field binary(String name, byte[] bytes) {
    return new BinaryDocValuesField(name, new BytesRef(bytes));
  }
}
