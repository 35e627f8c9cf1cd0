package org.kibitz.search;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/**
 * The layout of the Lucene index, which holds everything, so that one commit covers it all.
 *
 * <p>A file is cut into blocks of games, at the same places in each {@link Layer}. A block is a run
 * of documents, one for each game, and then one for the block itself; Lucene keeps such a run
 * together. When all blocks are in, a last document seals the file's layer. Blocks without a seal
 * are the remains of a kill, and are never searched.
 */
final class Fields {
  /** Raise it with any change to what this bundle stores. */
  static final Map<String, String> FORMAT = Map.of("format", "5");

  /** On every document: a term that stands for {@link Origin#key}. */
  static final String FILE = "file";

  /** On a game, among words: its terms. */
  static final String WORDS = "words";

  /** On a game, among digests: what its kind's queries test. */
  static final String DIGEST = "digest";

  /** On a block: its {@link Block.Head}. */
  static final String HEAD = "head";

  /** On a block of digests: for each game, two bytes that say which of the head's rules it has. */
  static final String RULES = "rules";

  /** On a block of digests: the first few bytes of each, side by side. */
  static final String DIGEST_HEADS = "digestHeads";

  /** On a block of words: its {@link Cells}. */
  static final String CELLS = "cells";

  /** On a file's last document: its {@link Seal}. */
  static final String SEAL = "seal";

  private Fields() {}

  /** On a block of digests: one column of its {@link Sieve}. */
  static String sieve(int column) {
    return "sieve" + column;
  }

  /** A short term for a key, since it is indexed once for every game. */
  static Term file(String key) {
    return new Term(FILE, UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).toString());
  }

  /** The value of a field that a document is known to have, valid until the values are moved. */
  static BytesRef value(BinaryDocValues values, int document) throws IOException {
    if (!values.advanceExact(document)) {
      throw new CorruptIndexException("a document lacks a field", "document " + document);
    }
    return values.binaryValue();
  }
}
