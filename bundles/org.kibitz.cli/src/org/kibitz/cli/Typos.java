package org.kibitz.cli;

import java.util.Comparator;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;
import org.jline.utils.Levenshtein;

/** Makes sense of commands and options that were not typed quite right. */
final class Typos {
  private static final int MAX_SLIPS = 2;

  private Typos() {}

  /** A question that names the known word nearest to a mistyped one; empty if none is near. */
  static String guess(String typed, Stream<String> known) {
    String plain = typed.toLowerCase(Locale.ROOT);
    return known
        .filter(word -> word.startsWith(plain) || Levenshtein.distance(word, plain) <= MAX_SLIPS)
        .min(Comparator.comparingInt(word -> Levenshtein.distance(word, plain)))
        .map(word -> "; did you mean " + word + "?")
        .orElse("");
  }

  /** A word processor turns the two hyphens of an option into a dash. */
  static String[] withPlainDashes(String[] words, Options options) {
    UnaryOperator<String> plain =
        word ->
            word.matches("[–—][a-z-]+") && options.hasLongOption(word.substring(1))
                ? "--" + word.substring(1)
                : word;
    return Stream.of(words).map(plain).toArray(String[]::new);
  }
}
