package org.kibitz.ui.widgets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.kibitz.notation.Step;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.Palette;

/** A game's moves in book style, with the current one marked; a click shows a move. */
public final class ScoreView {
  private static final int MARGIN = 10;

  /** A paragraph is laid out whole, in more than linear time, so a longer one is broken. */
  private static final int MAX_PARAGRAPH = 4000;

  /** A line of a comment is cut off after so many characters. */
  private static final int MAX_COMMENT_LINE = 10_000;

  private final StyledText text;
  private final Map<Step, List<Integer>> wordsOfStep = new IdentityHashMap<>();
  private List<Word> words = List.of();
  private int[] starts = {0};
  private Palette palette = Palette.PRINT;
  private @Nullable Step current;

  /** An empty view. */
  public ScoreView(Composite parent, Consumer<Step> clicked) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setLineSpacing(4);
    text.setAlwaysShowScrollBars(false);
    text.setCaret(null);
    Swt.ownColours(text);
    Swt.speak(text, () -> "Moves");
    text.addListener(SWT.MouseDown, event -> stepAt(event).ifPresent(clicked));
    text.addListener(
        SWT.MouseMove,
        event -> {
          int shape = stepAt(event).isPresent() ? SWT.CURSOR_HAND : SWT.CURSOR_ARROW;
          text.setCursor(event.display.getSystemCursor(shape));
        });
  }

  /** The control. */
  public StyledText control() {
    return text;
  }

  /** Lists other words. */
  public void setWords(List<Word> next) {
    if (next.equals(words)) {
      return;
    }
    words = next;
    starts = new int[next.size() + 1];
    wordsOfStep.clear();
    var all = new StringBuilder();
    for (int index = 0; index < next.size(); index++) {
      Word word = next.get(index);
      all.append(
          Stream.of(word.text().split("\n", -1))
              .map(line -> Swt.line(line, MAX_COMMENT_LINE))
              .collect(Collectors.joining("\n")));
      starts[index + 1] = all.length();
      Step step = word.step();
      if (step != null) {
        wordsOfStep.computeIfAbsent(step, _ -> new ArrayList<>()).add(index);
      }
    }
    breakParagraphs(all);
    text.setText(all.toString());
    restyle();
    reveal();
  }

  /** Turns spaces into line breaks, so that each word keeps its offset. */
  private static void breakParagraphs(StringBuilder all) {
    int length = 0;
    for (int at = 0; at < all.length(); at++) {
      if (length >= MAX_PARAGRAPH && all.charAt(at) == ' ') {
        all.setCharAt(at, '\n');
      }
      length = all.charAt(at) == '\n' ? 0 : length + 1;
    }
  }

  /** Paints with other colours. */
  public void setPalette(Palette next) {
    palette = next;
    text.setBackground(Swt.colour(next, Ink.PAPER));
    text.setMarginColor(text.getBackground());
    text.setForeground(Swt.colour(next, Ink.TEXT));
    restyle();
  }

  /** Marks the move that leads to a step, and scrolls to it. */
  public void setCurrent(Step step) {
    List<Integer> before = marked();
    current = step;
    Stream.concat(before.stream(), marked().stream()).map(this::style).forEach(text::setStyleRange);
    reveal();
  }

  private List<Integer> marked() {
    return wordsOfStep.getOrDefault(current, List.of());
  }

  private void reveal() {
    // A verdict may stand far from its move.
    text.setSelection(
        marked().stream()
            .filter(index -> words.get(index).role() != Word.Role.MARK)
            .mapToInt(index -> starts[index])
            .findFirst()
            .orElse(0));
  }

  private void restyle() {
    var styles = IntStream.range(0, words.size()).mapToObj(this::style);
    text.setStyleRanges(styles.filter(style -> style.length > 0).toArray(StyleRange[]::new));
  }

  private StyleRange style(int index) {
    Word word = words.get(index);
    boolean main = word.depth() == 0;
    Ink ink =
        switch (word.role()) {
          case MOVE -> main ? Ink.TEXT : Ink.DIM;
          case RESULT -> Ink.TEXT;
          case RED_MOVE -> Ink.RED;
          case COMMENT -> Ink.ACCENT;
          case MARK, UNPLAYABLE -> Ink.BAD;
          case PUNCTUATION -> Ink.DIM;
        };
    int font =
        switch (word.role()) {
          case MOVE, RED_MOVE, RESULT, MARK -> main ? SWT.BOLD : SWT.NORMAL;
          case COMMENT -> SWT.ITALIC;
          case PUNCTUATION, UNPLAYABLE -> SWT.NORMAL;
        };
    boolean marked = current != null && word.step() == current && word.role() != Word.Role.COMMENT;
    Color ground = marked ? Swt.colour(palette, Ink.HIGHLIGHT) : null;
    int length = starts[index + 1] - starts[index];
    return new StyleRange(starts[index], length, Swt.colour(palette, ink), ground, font);
  }

  private Optional<Step> stepAt(Event event) {
    int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
    if (offset < 0) {
      return Optional.empty();
    }
    // The offset is that of the nearest gap between characters, which may end the word meant.
    for (int near : new int[] {offset, offset - 1}) {
      int found = Arrays.binarySearch(starts, near);
      int index = found >= 0 ? found : -found - 2;
      if (index >= 0 && index < words.size() && words.get(index).step() instanceof Step step) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }
}
