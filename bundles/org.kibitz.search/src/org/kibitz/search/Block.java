package org.kibitz.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * Consecutive games of one file in the index.
 *
 * @param document the block's own document in its segment, which follows those of its games
 */
record Block(LeafReaderContext segment, int document, Block.Head head) {
  /** Few enough for a search to skip or copy a block cheaply, enough to share most tags. */
  static final int MAX_GAMES = 2048;

  /**
   * What is known of a block without looking into it.
   *
   * @param first the number of its first game in the file
   * @param rules the different rules that its games were indexed with
   */
  record Head(String key, int first, int games, int sieveColumns, List<String> rules) {
    static Head read(BytesRef bytes) throws IOException {
      var in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
      var head =
          new Head(in.readString(), in.readInt(), in.readInt(), in.readInt(), new ArrayList<>());
      while (!in.eof()) {
        head.rules.add(in.readString());
      }
      return head;
    }

    byte[] bytes() {
      var out = new ByteBuffersDataOutput();
      out.writeString(key);
      List.of(first, games, sieveColumns).forEach(out::writeInt);
      rules.forEach(out::writeString);
      return out.toArrayCopy();
    }
  }

  /** The document of its first game. */
  int firstDocument() {
    return document - head.games();
  }

  /** One of the block's own {@link Fields}, in a buffer that belongs to the caller. */
  ByteBuffer field(String name) throws IOException {
    BytesRef bytes = Fields.value(values(name), document);
    return ByteBuffer.wrap(bytes.bytes, bytes.offset, bytes.length).slice();
  }

  /** A new cursor over a field of the block's segment. */
  BinaryDocValues values(String name) throws IOException {
    return DocValues.getBinary(segment.reader(), name);
  }
}
