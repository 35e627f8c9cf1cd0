package org.kibitz.search;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.util.BytesRef;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.index.Query;

/** Finds the hits of one block after another, for one thread. */
final class BlockSearch<S extends Query.Sifter> {
  private final @Nullable WordFilter words;
  private final @Nullable Query<S> query;
  private final Map<String, Optional<S>> sifters = new HashMap<>();
  private final int[] selected = new int[Block.MAX_GAMES];
  private final int[] candidates = new int[Block.MAX_GAMES];
  private final long[] hits = new long[Block.MAX_GAMES];
  private int found;

  BlockSearch(@Nullable WordFilter words, @Nullable Query<S> query) {
    this.words = words;
    this.query = query;
  }

  /** The sifters that have been at work. */
  Stream<S> sifters() {
    return sifters.values().stream().flatMap(Optional::stream);
  }

  /** The part's {@link Hit}s, in the order of their games. */
  long[] search(Shelf.Part part) throws IOException {
    int count = select(part.words());
    Block block = part.digests();
    Query<S> question = query;
    found = 0;
    if (question == null || block == null) {
      for (; found < count; found++) {
        hits[found] = Hit.of(selected[found], 0, 0);
      }
      return Arrays.copyOf(hits, found);
    }
    List<String> rules = block.head().rules();
    for (int index = 0; index < rules.size() && count > 0; index++) {
      Optional<S> sifter = sifters.computeIfAbsent(rules.get(index), question::sifter);
      if (sifter.isPresent()) {
        sift(block, sifter.get(), withRules(block, index, count));
      }
    }
    long[] all = Arrays.copyOf(hits, found);
    return rules.size() == 1 ? all : inOrder(all);
  }

  private int select(Block block) {
    WordFilter filter = words;
    if (filter != null) {
      return filter.select(block, selected);
    }
    int games = block.head().games();
    for (int game = 0; game < games; game++) {
      selected[game] = game;
    }
    return games;
  }

  /** Makes candidates of the selected games that have one of the block's rules. */
  private int withRules(Block block, int rules, int count) throws IOException {
    if (block.head().rules().size() == 1) {
      System.arraycopy(selected, 0, candidates, 0, count);
      return count;
    }
    ByteBuffer rulesOfGames = block.field(Fields.RULES);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (rulesOfGames.getChar(selected[i] * Character.BYTES) == rules) {
        candidates[kept++] = selected[i];
      }
    }
    return kept;
  }

  private void sift(Block block, S sifter, int count) throws IOException {
    OptionalLong key = sifter.key();
    int left = key.isPresent() ? Sieve.sift(block, key.getAsLong(), candidates, count) : count;
    if (left == 0) {
      return;
    }
    BinaryDocValues digests = block.values(Fields.DIGEST);
    ByteBuffer heads = block.field(Fields.DIGEST_HEADS);
    int first = block.firstDocument();
    for (int i = 0; i < left; i++) {
      int head = heads.arrayOffset() + candidates[i] * Query.HEAD_BYTES;
      int ply;
      if (sifter.needsOnlyHead(heads.array(), head)) {
        ply = sifter.sift(heads.array(), head, head + Query.HEAD_BYTES);
      } else {
        BytesRef digest = Fields.value(digests, first + candidates[i]);
        ply = sifter.sift(digest.bytes, digest.offset, digest.offset + digest.length);
      }
      if (ply != Query.MISS) {
        hits[found++] = Hit.of(candidates[i], ply, sifter.rank());
      }
    }
  }

  private static long[] inOrder(long[] hits) {
    return LongStream.of(hits)
        .boxed()
        .sorted(Comparator.comparing(Hit::game))
        .mapToLong(hit -> hit)
        .toArray();
  }
}
