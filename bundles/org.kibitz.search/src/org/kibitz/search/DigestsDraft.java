package org.kibitz.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.util.BytesRef;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.index.Digests;
import org.kibitz.notation.index.Query;

/** A block of the layer of digests. */
final class DigestsDraft extends Draft implements Digests {
  private final List<byte[]> digests = new ArrayList<>();
  private final List<String> rules = new ArrayList<>();
  private final ByteBuffer rulesOfGames;
  private final ByteBuffer heads;
  private final Sieve sieve = new Sieve();
  private final Field field = new BinaryDocValuesField(Fields.DIGEST, new BytesRef());

  DigestsDraft(Origin origin, GameFile file, int from, int to, long end) throws IOException {
    super(origin, from, to);
    rulesOfGames = ByteBuffer.allocate((to - from) * Character.BYTES);
    heads = ByteBuffer.allocate((to - from) * Query.HEAD_BYTES);
    origin.kind().indexer().readDigests(file, file.table().place(from), end, this);
  }

  @Override
  public void key(long key) {
    sieve.add(key);
  }

  @Override
  public void add(String rulesOfGame, byte[] digest, int length) {
    heads.put(games() * Query.HEAD_BYTES, digest, 0, Math.min(length, Query.HEAD_BYTES));
    digests.add(Arrays.copyOf(digest, length));
    if (!rules.contains(rulesOfGame)) {
      rules.add(rulesOfGame);
    }
    rulesOfGames.putChar((char) rules.indexOf(rulesOfGame));
    sieve.endGame();
  }

  @Override
  int games() {
    return digests.size();
  }

  @Override
  Field field(int game) {
    field.setBytesValue(digests.get(game));
    return field;
  }

  @Override
  Map<String, byte[]> blockFields() {
    List<byte[]> columns = sieve.columns();
    var head = new Block.Head(origin.key(), from + 1, games(), columns.size(), rules);
    var fields =
        new HashMap<>(Map.of(Fields.HEAD, head.bytes(), Fields.RULES, rulesOfGames.array()));
    fields.put(Fields.DIGEST_HEADS, heads.array());
    for (int column = 0; column < columns.size(); column++) {
      fields.put(Fields.sieve(column), columns.get(column));
    }
    return fields;
  }
}
