package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.eclipse.jdt.annotation.Nullable;

/** The blocks that searches look at, in the order of their hits. Each holder closes it once. */
record Shelf(DirectoryReader reader, List<Shelf.Part> parts) implements Closeable {
  /** The same games in each layer; their digests may not have been read yet. */
  record Part(Origin origin, Block words, @Nullable Block digests) {}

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
