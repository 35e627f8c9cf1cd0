package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;

/** The blocks that searches look at, in the order of their hits. Each holder closes it once. */
record Shelf(DirectoryReader reader, List<Shelf.Part> parts) implements Closeable {
  /** A block with the file that it was read from. */
  record Part(Origin origin, Block block) {}

  /** Counts one more holder. */
  Shelf share() {
    reader.incRef();
    return this;
  }

  @Override
  public void close() throws IOException {
    reader.decRef();
  }
}
