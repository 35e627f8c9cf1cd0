package org.kibitz.ui.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.solver.analysis.Verdict;
import org.kibitz.bridge.study.Findings;
import org.kibitz.notation.Word;
import org.kibitz.ui.Desk;

/** The cards of a recorded play that cost a trick. */
final class Mistakes {
  private final BridgeGame game;
  private final PlayTrace trace;

  /**
   * The card last gone to. One that the user merely stands before, such as the lead, is still due.
   */
  private int shown = -1;

  Mistakes(BridgeGame game, PlayTrace trace) {
    this.game = game;
    this.trace = trace;
  }

  BridgeGame game() {
    return game;
  }

  /** The deal's score under a summary, and then a line for each mistake, which leads to it. */
  List<Word> score() {
    List<Word> words = new ArrayList<>();
    words.add(new Word(Findings.summary(game.board(), trace), Word.Role.COMMENT, 0, null));
    words.add(
        new Word(
            costly().findAny().isPresent() ? " M goes to each mistake.\n" : "\n",
            Word.Role.PUNCTUATION,
            0,
            null));
    words.addAll(game.score(trace.verdicts().stream().map(Verdict::cost).toList()));
    words.add(new Word("\n", Word.Role.PUNCTUATION, 0, null));
    costly()
        .forEach(card ->
            words.add(new Word("\n" + finding(card), Word.Role.MARK, 0, game.line().get(card))));
    return words;
  }

  /** Goes to where the next mistake is about to be made, and after the last to the first. */
  void showNext(Desk desk) {
    int ply = desk.cursor().get().orElseThrow().backToGame().step().ply();
    IntStream.concat(costly().filter(card -> card > ply || card == ply && card != shown), costly())
        .findFirst()
        .ifPresentOrElse(
            card -> {
              shown = card;
              desk.move(at -> at.at(game.line().get(card)));
              desk.say(finding(card));
            },
            () -> desk.say("No card cost a trick."));
  }

  private IntStream costly() {
    return IntStream.range(0, trace.verdicts().size())
        .filter(card -> trace.verdicts().get(card).cost() > 0);
  }

  private String finding(int card) {
    return Findings.mistake(trace.verdicts().get(card));
  }
}
