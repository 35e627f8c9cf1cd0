package org.kibitz.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.table.Folding;

/**
 * The words of some texts, without case or accents, as ranges of one buffer. Punctuation parts
 * words and means nothing else, except in numbers: {@code 2-0}, {@code 2003.07.20} and {@code +1}
 * are one word each, so that a result is not taken for its opposite.
 */
final class Words {
  /** Longer words are told apart by this many characters. */
  private static final int MAX_WORD_CHARS = 60;

  private static final char JOINT = '-';
  private static final String JOINTS = "-./:−";

  /** How each character folds, once it has been met. Threads that race store equal strings. */
  private static final @Nullable String[] FOLDED = new @Nullable String[Character.MAX_VALUE + 1];

  private char[] chars = new char[256];
  private int length;

  /** The start and the end of each word. */
  private int[] ranges = new int[64];

  private int size;

  /** The words that a user asks for. */
  static List<String> typed(String text) {
    var words = new Words();
    words.add(text);
    return IntStream.range(0, words.size)
        .mapToObj(word -> new String(words.chars, words.start(word), words.length(word)))
        .toList();
  }

  void clear() {
    length = 0;
    size = 0;
  }

  int size() {
    return size;
  }

  char[] chars() {
    return chars;
  }

  int start(int word) {
    return ranges[2 * word];
  }

  int length(int word) {
    return ranges[2 * word + 1] - ranges[2 * word];
  }

  /** Adds the words of a text. */
  void add(String text) {
    int from = length;
    fold(text);
    while (from < length) {
      int first = Character.codePointAt(chars, from);
      int to = from + Character.charCount(first);
      if (standsAlone(first)) {
        keep(from, to);
      } else if (isInWord(first) || startsSignedNumber(from)) {
        to = wordEnd(to);
        keep(from, to);
      }
      from = to;
    }
  }

  /** Adds what else finds the numbers: each part, and the first two of three, as of a date. */
  void addPartsOfNumbers() {
    for (int word = 0, whole = size; word < whole; word++) {
      int start = start(word);
      int end = start + length(word);
      int from = chars[start] == '+' || chars[start] == JOINT ? start + 1 : start;
      for (int at = from, joints = 0; at < end; at++) {
        if (chars[at] == JOINT) {
          keep(from, at);
          from = at + 1;
          if (++joints == 2) {
            keep(start, at);
          }
        }
      }
      if (from > start && from < end) {
        keep(from, end);
      }
    }
  }

  /** Appends a text, and a space that spares the tests for its end. */
  private void fold(String text) {
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter < 0x80) {
        append(letter >= 'A' && letter <= 'Z' ? (char) (letter - 'A' + 'a') : letter);
        continue;
      }
      boolean pair = Character.isSupplementaryCodePoint(text.codePointAt(at));
      String folded = pair ? Folding.fold(text.substring(at, ++at + 1)) : fold(letter);
      for (int i = 0; i < folded.length(); i++) {
        append(folded.charAt(i));
      }
    }
    append(' ');
  }

  private static String fold(char letter) {
    String folded = FOLDED[letter];
    if (folded == null) {
      folded = Folding.fold(String.valueOf(letter));
      FOLDED[letter] = folded;
    }
    return folded;
  }

  private void append(char letter) {
    if (length == chars.length) {
      chars = Arrays.copyOf(chars, 2 * length);
    }
    chars[length++] = letter;
  }

  private void keep(int from, int to) {
    if (2 * size == ranges.length) {
      ranges = Arrays.copyOf(ranges, 2 * ranges.length);
    }
    ranges[2 * size] = from;
    ranges[2 * size++ + 1] = Math.min(to, from + MAX_WORD_CHARS);
  }

  /** Finds the end of a word, and spells its joints alike. */
  private int wordEnd(int from) {
    for (int at = from; ; ) {
      int next = Character.codePointAt(chars, at);
      if (isInWord(next) && !standsAlone(next)) {
        at += Character.charCount(next);
      } else if (isDigit(at - 1) && JOINTS.indexOf(next) >= 0 && isDigit(at + 1)) {
        chars[at++] = JOINT;
      } else {
        return at;
      }
    }
  }

  private boolean startsSignedNumber(int at) {
    boolean signed =
        (chars[at] == '+' || chars[at] == JOINT || chars[at] == '−')
            && isDigit(at + 1)
            && (at == 0 || !Character.isLetter(chars[at - 1]));
    if (signed && chars[at] != '+') {
      chars[at] = JOINT;
    }
    return signed;
  }

  private boolean isDigit(int at) {
    return chars[at] >= '0' && chars[at] <= '9';
  }

  /** Symbols count, so that {@code 4♥} is not {@code 4♠}. */
  private static boolean isInWord(int character) {
    if (character < 0x80) {
      return character >= 'a' && character <= 'z' || character >= '0' && character <= '9';
    }
    int type = Character.getType(character);
    return Character.isLetterOrDigit(character)
        || type == Character.OTHER_SYMBOL
        || type == Character.COMBINING_SPACING_MARK;
  }

  /** Chinese and Japanese have no spaces between words, and "=" is a contract just made. */
  private static boolean standsAlone(int character) {
    return character == '=' || character >= 0x80 && Character.isIdeographic(character);
  }
}
