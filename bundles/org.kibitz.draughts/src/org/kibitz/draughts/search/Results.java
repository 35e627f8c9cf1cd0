package org.kibitz.draughts.search;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** How some games ended, and how strong their players were. */
final class Results {
  private final int[] counts = new int[Digest.NO_RESULT + 1];
  private long ratings;
  private int rated;

  /** Counts a game by its {@link Digest}'s result and rating. */
  void add(int result, int rating) {
    counts[result]++;
    ratings += rating;
    rated += Integer.signum(rating);
  }

  void add(Results more) {
    Arrays.setAll(counts, result -> counts[result] + more.counts[result]);
    ratings += more.ratings;
    rated += more.rated;
  }

  int games() {
    return IntStream.of(counts).sum();
  }

  /** The games that White won, that were drawn, and that Black won. */
  List<Integer> shares() {
    return List.of(counts[Digest.WHITE_WON], counts[Digest.DRAWN], counts[Digest.BLACK_WON]);
  }

  /** The mean over the games that have a rating; empty if none has. */
  String meanRating() {
    return rated == 0 ? "" : Long.toString(Math.round((double) ratings / rated));
  }

  String describe() {
    String shares = "White won %,d, drawn %,d, Black won %,d";
    String text = String.format(Locale.ROOT, shares, shares().toArray());
    return games() == 0 ? "" : rated == 0 ? text : text + "; mean rating " + meanRating();
  }
}
