package org.kibitz.presentation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.TextWidth;

/** Breaks a score into lines, at its own breaks and at spaces. Words that touch stay together. */
public final class Paragraphs {
  private static final Pattern PIECES = Pattern.compile("[^ \n]+|[ \n]");

  private final int width;
  private final List<List<Word>> lines = new ArrayList<>();
  private final List<Word> touching = new ArrayList<>();
  private @Nullable Word space;
  private int filled;

  private Paragraphs(int width) {
    this.width = width;
    newLine();
  }

  /** The lines of a plain text, none wider than so many cells. */
  public static List<String> wrap(String text, int width) {
    return wrap(List.of(new Word(text, Word.Role.COMMENT, 0, null)), width).stream()
        .map(Paragraphs::text)
        .toList();
  }

  /** The lines of a score, none wider than so many cells. A word that is split keeps its look. */
  public static List<List<Word>> wrap(List<Word> words, int width) {
    var paragraphs = new Paragraphs(width);
    for (Word word : words) {
      Matcher pieces = PIECES.matcher(word.text());
      while (pieces.find()) {
        paragraphs.add(word, pieces.group());
      }
    }
    paragraphs.place();
    return paragraphs.lines;
  }

  /** The text of a line without its looks. */
  public static String text(List<Word> line) {
    return line.stream().map(Word::text).collect(Collectors.joining());
  }

  private void add(Word word, String piece) {
    switch (piece) {
      case "\n" -> {
        place();
        newLine();
      }
      case " " -> {
        place();
        space = part(word, piece);
      }
      default -> touching.add(part(word, SafeText.line(piece)));
    }
  }

  private void place() {
    Word gap = space;
    if (touching.isEmpty()) {
      return;
    }
    if (filled > 0 && gap != null) {
      if (filled + 1 + touching.stream().mapToInt(w -> TextWidth.of(w.text())).sum() > width) {
        newLine();
      } else {
        append(gap);
      }
    }
    touching.forEach(this::append);
    touching.clear();
    space = null;
  }

  /** Adds a word, which is cut where it is longer than a line. */
  private void append(Word word) {
    String text = word.text();
    for (int from = 0; from < text.length(); ) {
      // No line holds more characters than this, short of piles of accents.
      String next = text.substring(from, Math.min(text.length(), from + 4 * width));
      String fitting = TextWidth.start(next, Math.max(width - filled, filled == 0 ? 2 : 0));
      lines.getLast().add(part(word, fitting));
      filled += TextWidth.of(fitting);
      from += fitting.length();
      if (from < text.length()) {
        newLine();
      }
    }
  }

  private void newLine() {
    lines.add(new ArrayList<>());
    filled = 0;
  }

  private static Word part(Word whole, String text) {
    return new Word(text, whole.role(), whole.depth(), whole.step());
  }
}
