package org.kibitz.search;

import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.BytesRef;
import org.kibitz.notation.GameFile;

/** A block that has been read from its file, and is not in the index yet. For one thread. */
abstract class Draft {
  final Origin origin;

  /** The range of the file's rows. */
  final int from;

  final int to;

  Draft(Origin origin, int from, int to) {
    this.origin = origin;
    this.from = from;
    this.to = to;
  }

  /** Reads the games of a range of a file's rows, whose text ends at an offset. */
  static Draft read(Origin origin, GameFile file, int from, int to, long end) throws IOException {
    Draft draft =
        origin.layer() == Layer.WORDS
            ? new WordsDraft(origin, file, from, to, end)
            : new DigestsDraft(origin, file, from, to, end);
    if (draft.games() != to - from) {
      throw new IllegalStateException("the games read are not those scanned in " + origin.path());
    }
    return draft;
  }

  /** How many games were read. */
  abstract int games();

  /** The field of a game's document. It may be the same object each time. */
  abstract Field field(int game);

  /** The fields of the block's own document. */
  abstract Map<String, byte[]> blockFields() throws IOException;

  /** Adds the games' documents and the block's own, as one run. */
  final void addTo(IndexWriter writer) throws IOException {
    Field file = new StringField(Fields.FILE, Fields.file(origin.key()).bytes(), Field.Store.NO);
    var block = new ArrayList<>(List.of(file));
    blockFields()
        .forEach((name, bytes) -> block.add(new BinaryDocValuesField(name, new BytesRef(bytes))));
    // Lucene takes each document before it asks for the next.
    writer.addDocuments(
        new AbstractList<List<Field>>() {
          @Override
          public List<Field> get(int index) {
            return index == games() ? block : List.of(file, field(index));
          }

          @Override
          public int size() {
            return games() + 1;
          }
        });
  }
}
