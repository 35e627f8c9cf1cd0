package org.kibitz.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.kibitz.notation.table.Folding;

/**
 * Cuts text into words, without case or accents. Punctuation parts words and means nothing else,
 * except in numbers: {@code 2-0}, {@code 2003.07.20} and {@code +1} are one word each, so that a
 * result is not taken for its opposite.
 */
final class Words {
  /** Longer words are told apart by this many characters. */
  private static final int MAX_WORD_CHARS = 60;

  /** A number of more parts, such as a move with its route, is found only whole or by a part. */
  private static final int MAX_LEADING_PARTS = 2;

  private static final char JOINT = '-';
  private static final String JOINTS = "-./:–−";

  private Words() {}

  /** The words that a user asks for. */
  static List<String> typed(String text) {
    var words = new ArrayList<String>();
    split(text, words::add);
    return words;
  }

  /** Adds the terms that find a text: its words, and the parts of its numbers. */
  static void index(String text, List<String> terms) {
    split(
        text,
        word -> {
          terms.add(word);
          if (word.indexOf(JOINT) >= 0 || word.charAt(0) == '+') {
            addParts(word, terms);
          }
        });
  }

  private static void addParts(String word, List<String> terms) {
    int from = Character.isLetterOrDigit(word.charAt(0)) ? 0 : 1;
    for (int part = 1; from < word.length(); part++) {
      int joint = word.indexOf(JOINT, from);
      int to = joint < 0 ? word.length() : joint;
      terms.add(word.substring(from, to));
      if (part == MAX_LEADING_PARTS && joint >= 0) {
        terms.add(word.substring(0, to));
      }
      from = to + 1;
    }
  }

  private static void split(String text, Consumer<String> words) {
    String folded = isAscii(text) ? text.toLowerCase(Locale.ROOT) : Folding.fold(text);
    char[] chars = folded.toCharArray();
    for (int from = 0; from < chars.length; ) {
      int first = Character.codePointAt(chars, from);
      int to = from + Character.charCount(first);
      boolean alone = standsAlone(first);
      if (alone || isInWord(first) || startsSignedNumber(chars, from)) {
        to = alone ? to : wordEnd(chars, to);
        words.accept(new String(chars, from, Math.min(to - from, MAX_WORD_CHARS)));
      }
      from = to;
    }
  }

  /** Finds the end of a word, and spells its joints alike. */
  private static int wordEnd(char[] chars, int from) {
    int at = from;
    while (at < chars.length) {
      int next = Character.codePointAt(chars, at);
      if (isInWord(next) && !standsAlone(next)) {
        at += Character.charCount(next);
      } else if (isDigit(chars, at - 1) && isDigit(chars, at + 1) && JOINTS.indexOf(next) >= 0) {
        chars[at++] = JOINT;
      } else {
        break;
      }
    }
    return at;
  }

  private static boolean startsSignedNumber(char[] chars, int at) {
    boolean signed =
        isDigit(chars, at + 1)
            && (chars[at] == '+' || chars[at] == JOINT || chars[at] == '−')
            && (at == 0 || !Character.isLetter(chars[at - 1]));
    if (signed && chars[at] != '+') {
      chars[at] = JOINT;
    }
    return signed;
  }

  private static boolean isDigit(char[] chars, int at) {
    return at < chars.length && chars[at] >= '0' && chars[at] <= '9';
  }

  /** Symbols count, so that {@code 4♥} is not {@code 4♠}. */
  private static boolean isInWord(int character) {
    int type = Character.getType(character);
    return Character.isLetterOrDigit(character)
        || type == Character.OTHER_SYMBOL
        || type == Character.COMBINING_SPACING_MARK;
  }

  /** Chinese and Japanese have no spaces between words, and "=" is a contract just made. */
  private static boolean standsAlone(int character) {
    return character == '=' || character >= 0x80 && Character.isIdeographic(character);
  }

  private static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
