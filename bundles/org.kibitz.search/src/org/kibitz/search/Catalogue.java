package org.kibitz.search;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.Bits;
import org.eclipse.jdt.annotation.Nullable;

/** The files and blocks of one commit of the index. It owns its reader. */
final class Catalogue implements Closeable {
  private final DirectoryReader reader;
  private final Map<String, @Nullable Seal> seals = new HashMap<>();
  private final Map<String, List<Block>> blocks = new HashMap<>();
  private final Set<LeafReaderContext> verified = new HashSet<>();

  /** Reads the latest commit, and fails if it is damaged or of another format. */
  Catalogue(Directory directory) throws IOException {
    reader = DirectoryReader.open(directory);
    try {
      if (!reader.getIndexCommit().getUserData().equals(Fields.FORMAT)) {
        throw new CorruptIndexException("another format", directory.toString());
      }
      for (LeafReaderContext segment : reader.leaves()) {
        list(segment);
      }
    } catch (IOException | RuntimeException e) {
      reader.close();
      throw e;
    }
    blocks.values().forEach(all -> all.sort(Comparator.comparing(block -> block.head().first())));
  }

  private void list(LeafReaderContext segment) throws IOException {
    BinaryDocValues sealed = DocValues.getBinary(segment.reader(), Fields.SEAL);
    while (nextLive(sealed, segment)) {
      Seal seal = Seal.read(sealed.binaryValue());
      seals.put(seal.key(), seal);
    }
    BinaryDocValues heads = DocValues.getBinary(segment.reader(), Fields.HEAD);
    while (nextLive(heads, segment)) {
      var block = new Block(segment, heads.docID(), Block.Head.read(heads.binaryValue()));
      blocks.computeIfAbsent(block.head().key(), _ -> new ArrayList<>()).add(block);
    }
  }

  private static boolean nextLive(DocIdSetIterator documents, LeafReaderContext segment)
      throws IOException {
    Bits live = segment.reader().getLiveDocs();
    while (documents.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
      if (live == null || live.get(documents.docID())) {
        return true;
      }
    }
    return false;
  }

  /** The seal of a file in its present state, or null if it has to be read. */
  @Nullable
  Seal seal(Origin origin) {
    Seal seal = seals.get(origin.key());
    return seal != null && seal.stamp().isSameAs(origin.stamp()) ? seal : null;
  }

  /** The blocks of a file in its present state, in order. */
  List<Block> blocks(Origin origin) {
    return seal(origin) == null ? List.of() : blocks.getOrDefault(origin.key(), List.of());
  }

  /** The keys of files, other than some, that have changed, vanished or were never finished. */
  List<String> outdated(Set<String> exempt) {
    var keys = new HashSet<>(seals.keySet());
    keys.addAll(blocks.keySet());
    keys.removeAll(exempt);
    return keys.stream().filter(key -> !isCurrent(key)).toList();
  }

  private boolean isCurrent(String key) {
    Seal seal = seals.get(key);
    return seal != null && Origin.isCurrent(key, seal.stamp());
  }

  /**
   * Tests the checksums of the segments that hold some files, since a search does not. A block
   * whose head is damaged may seem to be another file's, so a segment counts if it has their terms.
   */
  void verify(List<Origin> origins) throws IOException {
    var due = new HashSet<LeafReaderContext>();
    for (Origin origin : origins) {
      blocks.getOrDefault(origin.key(), List.of()).forEach(block -> due.add(block.segment()));
    }
    List<Term> terms =
        due.size() == reader.leaves().size()
            ? List.of()
            : origins.stream().map(origin -> Fields.file(origin.key())).toList();
    for (LeafReaderContext segment : reader.leaves()) {
      if (!verified.contains(segment) && (due.contains(segment) || hasAny(segment, terms))) {
        segment.reader().checkIntegrity();
        verified.add(segment);
      }
    }
  }

  private static boolean hasAny(LeafReaderContext segment, List<Term> terms) throws IOException {
    TermsEnum known = Terms.getTerms(segment.reader(), Fields.FILE).iterator();
    for (Term term : terms) {
      if (known.seekExact(term.bytes())) {
        return true;
      }
    }
    return false;
  }

  /** The given files for searching, which keeps the reader open until it is closed. */
  Shelf shelf(List<Origin> origins) {
    var parts = new ArrayList<Shelf.Part>();
    var digests = new HashMap<Path, List<Block>>();
    origins.stream()
        .filter(origin -> origin.layer() == Layer.DIGESTS)
        .forEach(origin -> digests.put(origin.path(), blocks(origin)));
    for (Origin origin : origins) {
      List<Block> words = origin.layer() == Layer.WORDS ? blocks(origin) : List.of();
      List<Block> digested = digests.getOrDefault(origin.path(), List.of());
      for (int i = 0; i < words.size(); i++) {
        parts.add(
            new Shelf.Part(origin, words.get(i), digested.isEmpty() ? null : digested.get(i)));
      }
    }
    reader.incRef();
    return new Shelf(reader, parts);
  }

  @Override
  public void close() throws IOException {
    reader.decRef();
  }
}
