package org.kibitz.search;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * Says that all games of a file are in the index.
 *
 * @param problem why the file has no games, or empty; it spares reading a bad file again
 */
record Seal(String key, String state, String problem) {
  static Seal read(BytesRef bytes) throws IOException {
    var in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
    return new Seal(in.readString(), in.readString(), in.readString());
  }

  Document document() {
    var out = new ByteBuffersDataOutput();
    List.of(key, state, problem).forEach(out::writeString);
    var document = new Document();
    document.add(new StringField(Fields.FILE, Fields.file(key).bytes(), Field.Store.NO));
    document.add(new BinaryDocValuesField(Fields.SEAL, new BytesRef(out.toArrayCopy())));
    return document;
  }
}
