package org.kibitz.fuzz;

import static org.kibitz.fuzz.Reading.agree;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.index.Digests;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Place;

/** Hand queries: each is refused in words or runs, and a clause can only take hits away. */
public final class HandFuzzer {
  private static final BridgeKind KIND = new BridgeKind();

  /** As seen from the folder that the fuzzer runs in. */
  private static final Path CASES =
      Path.of("../../../../org.kibitz.core.tests/src/test/resources/bridge/cases");

  private static final List<byte[]> DIGESTS = digests();

  private HandFuzzer() {}

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    BitSet hits = hits(text);
    int comma = text.indexOf(',');
    if (hits != null && comma >= 0) {
      String first = text.substring(0, comma);
      agree("clauses swapped", hits, hits(text.substring(comma + 1) + "," + first));
      BitSet more = hits(first);
      agree("a clause added", true, more == null || hits.stream().allMatch(more::get));
    }
  }

  /** The deals that a query finds, or null if it is refused. */
  private static BitSet hits(String text) {
    Query<?> query;
    try {
      query = KIND.indexer().query(Map.of("hand", text));
    } catch (IllegalArgumentException refusal) {
      // A subclass, such as NumberFormatException, has a message that is not meant for players.
      agree("refusal", IllegalArgumentException.class, refusal.getClass());
      return null;
    }
    return hits(query);
  }

  private static <S extends Query.Sifter> BitSet hits(Query<S> query) {
    S sifter = query.sifter("").orElseThrow();
    var hits = new BitSet();
    for (int i = 0; i < DIGESTS.size(); i++) {
      hits.set(i, sifter.sift(DIGESTS.get(i), 0, DIGESTS.get(i).length) != Query.MISS);
    }
    query.summary(List.of(sifter));
    return hits;
  }

  private static List<byte[]> digests() {
    List<byte[]> all = new ArrayList<>();
    var digests =
        new Digests() {
          @Override
          public void key(long key) {}

          @Override
          public void add(String rules, byte[] digest, int length) {
            all.add(Arrays.copyOf(digest, length));
          }
        };
    var kinds = new GameKinds(List.of(KIND));
    for (Path path :
        kinds.files(
            CASES,
            failure -> {
              throw new UncheckedIOException(failure);
            })) {
      try (GameFile file = kinds.open(path, ReadOptions.DEFAULT, Progress.NONE)) {
        KIND.indexer().readDigests(file, Place.FIRST, file.source().size(), digests);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    agree("deals to search", false, all.isEmpty());
    return all;
  }
}
