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
import org.kibitz.notation.io.Stamp;

/**
 * Says that all games of a file are in the index.
 *
 * @param problem why the file has no games, or empty; it spares reading a bad file again
 */
record Seal(String key, Stamp stamp, String problem) {
  static Seal read(BytesRef bytes) throws IOException {
    var in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
    var stamp = new Stamp(in.readLong(), in.readLong(), in.readLong());
    return new Seal(in.readString(), stamp, in.readString());
  }

  Document document() {
    var out = new ByteBuffersDataOutput();
    List.of(stamp.size(), stamp.modifiedNanos(), stamp.changedNanos()).forEach(out::writeLong);
    List.of(key, problem).forEach(out::writeString);
    var document = new Document();
    document.add(new StringField(Fields.FILE, Fields.file(key).bytes(), Field.Store.NO));
    document.add(new BinaryDocValuesField(Fields.SEAL, new BytesRef(out.toArrayCopy())));
    return document;
  }
}
