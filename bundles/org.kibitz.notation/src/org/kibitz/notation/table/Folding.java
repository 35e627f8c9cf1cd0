package org.kibitz.notation.table;

import java.text.Normalizer;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;

/** Compares names as people do, without regard to case or accents. */
public final class Folding {
  /** Letters and signs that Unicode does not reduce to plain ones, and what people type. */
  private static final String UNUSUAL = "øłđðıς’‘ʼ“”„‐–—⁄";

  private static final String PLAIN = "olddiσ'''\"\"\"---/";

  /** The Latin, Greek and Cyrillic letters folded so far, since the normalizer is slow. */
  private static final @Nullable String[] KNOWN = new String[0x530];

  private Folding() {}

  /** The text in lower case without accents. */
  public static String fold(String text) {
    var folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter < 0x80) {
        folded.append(Character.toLowerCase(letter));
      } else if (letter < KNOWN.length) {
        folded.append(known(letter));
      } else {
        return normalized(text);
      }
    }
    return folded.toString();
  }

  private static String known(char letter) {
    String folded = KNOWN[letter];
    if (folded == null) {
      folded = normalized(String.valueOf(letter));
      KNOWN[letter] = folded;
    }
    return folded;
  }

  private static String normalized(String text) {
    String split = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    var folded = new StringBuilder(split.length());
    for (char letter : split.toCharArray()) {
      if (Character.getType(letter) != Character.NON_SPACING_MARK) {
        folded.append(plain(letter));
      }
    }
    return folded.toString();
  }

  private static String plain(char letter) {
    int unusual = UNUSUAL.indexOf(letter);
    return switch (letter) {
      case 'ß' -> "ss";
      case 'æ' -> "ae";
      case 'œ' -> "oe";
      default -> String.valueOf(unusual < 0 ? letter : PLAIN.charAt(unusual));
    };
  }

  /** A key that sorts folded text, with numbers by their value. Empty for an unknown: "?". */
  public static String sortKey(String text) {
    String folded = fold(text).strip();
    var key = new StringBuilder(folded.length() + 4);
    for (int at = 0; at < folded.length(); ) {
      int end = at;
      while (end < folded.length() && Character.isDigit(folded.charAt(end))) {
        end++;
      }
      if (end == at) {
        key.append(folded.charAt(at++));
        continue;
      }
      while (at < end - 1 && folded.charAt(at) == '0') {
        at++;
      }
      key.append('0').append((char) (end - at)).append(folded, at, end);
      at = end;
    }
    return folded.equals("?") ? "" : key.toString();
  }
}
