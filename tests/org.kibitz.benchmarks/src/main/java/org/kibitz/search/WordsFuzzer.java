package org.kibitz.search;

import static org.kibitz.fuzz.Reading.agree;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import org.apache.lucene.index.MultiReader;
import org.kibitz.notation.table.Dates;
import org.kibitz.notation.table.Folding;

/** Takes any text for a query, which must find a game that has this text, and for a date. */
public final class WordsFuzzer {
  private WordsFuzzer() {}

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    String text = new String(bytes, StandardCharsets.UTF_8);
    int day = Dates.day(text);
    agree("date " + day, true, day / 100 % 100 <= 12 && day % 100 <= 31);
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
    agree("accents in names", Folding.fold(composed), Folding.fold(decomposed));
    agree("accents in words", Words.typed(composed), Words.typed(decomposed));

    List<String> typed = Words.typed(text);
    var words = new Words();
    words.add("some other text");
    words.add(text);
    words.addPartsOfNumbers();
    var indexed = new HashSet<String>();
    for (int word = 0; word < words.size(); word++) {
      indexed.add(new String(words.chars(), words.start(word), words.length(word)));
    }
    agree(typed + " among " + indexed, true, indexed.containsAll(typed));
    agree("an empty word in " + indexed, false, indexed.contains(""));
    try {
      Search.forWords(text);
    } catch (IllegalArgumentException refusal) {
      return;
    }
    if (!typed.isEmpty()) {
      new WordFilter(new MultiReader(), typed);
    }
  }
}
