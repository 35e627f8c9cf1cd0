package org.kibitz.draughts.replay;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.Header;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;

/**
 * What is known of the rules of a whole file: those that the user named, or those that a sample of
 * its untagged games follows. Any thread may use it.
 */
public final class Rulebook {
  /** The sample is this many untagged games from the start of the file, */
  private static final int SAMPLE_GAMES = 100;

  /** or as many as start within this many bytes. */
  private static final int SAMPLE_BYTES = 256 << 10;

  /** A sample of at least ten games, nine tenths of which agree, makes an exception suspect. */
  private static final int CONVINCING_GAMES = 10;

  private final Source source;
  private final @Nullable Candidates chosen;
  private @Nullable Verdict verdict;

  /**
   * What the sample says.
   *
   * @param variant null if it had no untagged game with anything to judge by
   * @param algebraic whether most of its games are written with letters
   */
  record Verdict(@Nullable Variant variant, boolean algebraic, boolean convincing) {}

  /**
   * Reads nothing yet.
   *
   * @param gameType the rules that the user named, as a GameType tag, or null
   */
  public Rulebook(Source source, @Nullable String gameType) {
    this.source = source;
    chosen = gameType == null ? null : Candidates.chosen(gameType);
  }

  Source source() {
    return source;
  }

  Candidates candidates(Header header) {
    Candidates named = chosen;
    return named != null
        ? named
        : Candidates.tagged(header.text(Field.GAME_TYPE), header.text(Field.VARIANT));
  }

  synchronized Verdict verdict() throws IOException {
    Verdict known = verdict;
    if (known == null) {
      known = sample();
      verdict = known;
    }
    return known;
  }

  private Verdict sample() throws IOException {
    // For each variant: the games that it plays to the end, and the plies that it plays.
    Map<Variant, long[]> scores = new LinkedHashMap<>();
    int games = 0;
    int lettered = 0;
    try (ByteWindow window = source.window(0, Progress.NONE)) {
      var replay = new GameReplay(this, window);
      while (games < SAMPLE_GAMES && replay.next() && replay.cutter().offset() < SAMPLE_BYTES) {
        replay.lex();
        boolean telling = replay.text().plies() > 0 || replay.cutter().header().has(Field.FEN);
        if (telling && replay.basis() == Basis.INFERRED) {
          games++;
          lettered += replay.isAlgebraic() ? 1 : 0;
          for (Variant variant : replay.variantsToTry()) {
            long[] score = scores.computeIfAbsent(variant, _ -> new long[2]);
            score[0] += replay.playAs(variant) ? 1 : 0;
            score[1] += replay.progress();
          }
        }
      }
    }
    Variant best = null;
    long[] bestScore = {-1, 0};
    for (Map.Entry<Variant, long[]> entry : scores.entrySet()) {
      long[] score = entry.getValue();
      if (score[0] > bestScore[0]
          || score[0] == bestScore[0] && score[1] > GameReplay.toBeat(bestScore[1], games)) {
        best = entry.getKey();
        bestScore = score;
      }
    }
    return new Verdict(
        best, 2 * lettered > games, games >= CONVINCING_GAMES && 10 * bestScore[0] >= 9L * games);
  }
}
