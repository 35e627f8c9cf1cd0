package org.kibitz.notation.index;

import java.util.List;
import java.util.function.BiFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.Game;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Ink;

/**
 * A small table that sums up the hits of a search.
 *
 * @param caption one line on all the hits together
 * @param headings of the cells; the first column is text and the others are numbers
 * @param shares what the parts of a row's bar stand for, from left to right
 */
public record Summary(String caption, List<String> headings, List<Share> shares, List<Row> rows) {
  /** Says nothing. */
  public static final Summary NONE = new Summary("", List.of(), List.of(), List.of());

  /** One part of the bars, with the inks of its ground and its text. */
  public record Share(String label, Ink ground, Ink ink) {}

  /**
   * A group of hits.
   *
   * @param counts how many of them belong to each share
   * @param move plays the row's move from a game's step that shows the position searched for, and
   *     leaves any other step as it is; null if the row is no move
   */
  public record Row(
      List<String> cells, List<Integer> counts, @Nullable BiFunction<Game, Step, Step> move) {
    /** A share's part of all that were counted, such as {@code 42%}; empty if none were. */
    public String percent(int share) {
      long total = counts.stream().mapToLong(count -> count).sum();
      return total == 0 ? "" : Math.round(100.0 * counts.get(share) / total) + "%";
    }
  }
}
