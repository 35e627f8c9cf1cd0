package org.kibitz.terminal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jline.utils.AttributedStyle;
import org.kibitz.notation.Game;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Step;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.Paragraphs;

/** The text beside a diagram, scrolled so that the current move is in view. */
final class ScorePane {
  /** Lines kept in view above and below the current move. */
  private static final int MARGIN = 2;

  private final List<Word> words;
  private final boolean variations;
  private List<List<Word>> lines = List.of();
  private Map<Step, Integer> lineOf = Map.of();
  private Set<Step> lit = Set.of();
  private int width;
  private int height;
  private int top;

  private ScorePane(Game game, List<Word> words) {
    this.words = words;
    this.variations = game.score().stream().anyMatch(word -> word.depth() > 0);
  }

  /** The captions, what is wrong with the game, and the score. */
  static ScorePane ofMoves(Game game, List<Word> score) {
    var words = new ArrayList<Word>();
    game.captions().forEach(caption -> words.add(line(caption, Word.Role.PUNCTUATION)));
    for (Problem problem : game.problems()) {
      words.add(line("Line " + problem.line() + ": " + problem.message(), Word.Role.MARK));
    }
    if (!words.isEmpty()) {
      words.add(line("", Word.Role.PUNCTUATION));
    }
    words.addAll(score);
    return new ScorePane(game, words);
  }

  static ScorePane ofTags(Game game) {
    var words = new ArrayList<Word>();
    for (Map.Entry<String, String> tag : game.tags().entrySet()) {
      words.add(new Word(tag.getKey() + " ", Word.Role.RESULT, 0, null));
      words.add(line(tag.getValue(), Word.Role.PUNCTUATION));
    }
    return new ScorePane(game, words);
  }

  private static Word line(String text, Word.Role role) {
    return new Word(text + "\n", role, 0, null);
  }

  boolean hasVariations() {
    return variations;
  }

  /** The positions before the moves that bear a mark, in the order of the text. */
  List<Step> beforeMarks() {
    var steps = new ArrayList<Step>();
    for (int index = 1; index < words.size(); index++) {
      Step step = words.get(index - 1).step();
      Step before = step == null ? null : step.parent();
      if (before != null && words.get(index).role() == Word.Role.MARK) {
        steps.add(before);
      }
    }
    return steps;
  }

  /** Fits the text to a size, and scrolls as little as shows a step. */
  void lay(int columns, int rows, Step current) {
    height = rows;
    if (columns != width) {
      width = columns;
      lines = Paragraphs.wrap(words, columns);
      lineOf = new IdentityHashMap<>();
      for (int line = 0; line < lines.size(); line++) {
        for (Word word : lines.get(line)) {
          Step step = word.step();
          if (step != null) {
            lineOf.put(step, line);
          }
        }
      }
    }
    lit = sinceLastStop(current);
    int line = lineOf.getOrDefault(current, 0);
    int margin = Math.min(MARGIN, rows / 3);
    top = Math.min(Math.max(top, line + margin - rows + 1), line - margin);
    top = Math.clamp(top, 0, Math.max(0, lines.size() - rows));
  }

  /** The step with those that one arrow key plays along with it: the cards of its trick. */
  private static Set<Step> sinceLastStop(Step current) {
    var steps = new HashSet<>(List.of(current));
    for (Step step = current.parent(); step != null && !step.isStop(); step = step.parent()) {
      steps.add(step);
    }
    return steps;
  }

  int linesAbove() {
    return top;
  }

  int linesBelow() {
    return Math.max(0, lines.size() - top - height);
  }

  void draw(Frame frame, int row, int column, int scrolled) {
    int first = top + Math.min(scrolled, linesBelow());
    for (int line = first; line < Math.min(lines.size(), first + height); line++) {
      for (Word word : lines.get(line)) {
        frame.put(row + line - first, column, word.text(), style(word, frame.looks()));
      }
    }
  }

  private AttributedStyle style(Word word, Looks looks) {
    AttributedStyle style =
        switch (word.role()) {
          case PUNCTUATION -> Looks.PLAIN;
          case MOVE -> word.depth() == 0 ? Looks.BOLD : Looks.PLAIN;
          case RED_MOVE -> looks.of(Ink.RED).bold();
          case UNPLAYABLE -> looks.of(Ink.BAD).crossedOut();
          case COMMENT -> looks.of(Ink.GOOD).italic();
          case MARK -> looks.of(Ink.BAD);
          case RESULT -> looks.of(Ink.ACCENT).bold();
        };
    Step step = word.step();
    if (step != null && lit.contains(step)) {
      return style.inverse();
    }
    return word.depth() > 0 ? style.faint() : style;
  }
}
