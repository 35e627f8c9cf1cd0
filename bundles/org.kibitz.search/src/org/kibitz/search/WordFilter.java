package org.kibitz.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.FixedBitSet;

/** The games that have all the typed words, the last as a prefix. For any number of threads. */
final class WordFilter {

  private final Weight weight;
  private final Map<LeafReaderContext, FixedBitSet> matches = new ConcurrentHashMap<>();

  WordFilter(IndexReader reader, List<String> words) throws IOException {

    var all = new BooleanQuery.Builder();
    for (String word : words.subList(0, words.size() - 1)) {
      all.add(new TermQuery(new Term(Fields.WORDS, word)), BooleanClause.Occur.FILTER);
    }
    all.add(new PrefixQuery(new Term(Fields.WORDS, words.getLast())), BooleanClause.Occur.FILTER);
    var searcher = new IndexSearcher(reader);
    searcher.setQueryCache(null);
    weight = searcher.createWeight(searcher.rewrite(all.build()), ScoreMode.COMPLETE_NO_SCORES, 1);
  }

  /** Lists the games of a block that match, counted from 0, and returns how many there are. */
  int select(Block block, int[] games) {
    FixedBitSet documents = matches.computeIfAbsent(block.segment(), this::search);
    int first = block.firstDocument();
    int count = 0;
    // The block's own document has no words, and ends the range.
    int end = block.document() + 1;
    for (int at = documents.nextSetBit(first, end);
        at < end;
        at = documents.nextSetBit(at + 1, end)) {
      games[count++] = at - first;
    }
    return count;
  }

  private FixedBitSet search(LeafReaderContext segment) {
    var documents = new FixedBitSet(segment.reader().maxDoc());
    try {
      Scorer scorer = weight.scorer(segment);
      if (scorer != null) {
        documents.or(scorer.iterator());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return documents;
  }
}
