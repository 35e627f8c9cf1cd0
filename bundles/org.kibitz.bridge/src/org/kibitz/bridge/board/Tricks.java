package org.kibitz.bridge.board;

import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Deal;

/** Reads counts of tricks. Each method gives -1 for text that it cannot use. */
public final class Tricks {
  private static final int MAX_DIGITS = 9;

  private Tricks() {}

  /** A whole number without a sign. */
  public static int number(String text) {
    int number = text.isEmpty() || text.length() > MAX_DIGITS ? -1 : 0;
    for (int at = 0; at < text.length() && number >= 0; at++) {
      int digit = text.charAt(at) - '0';
      number = digit < 0 || digit > 9 ? -1 : 10 * number + digit;
    }
    return number;
  }

  /**
   * Declarer's total from {@code 10}, or from {@code =}, {@code +1} or {@code -2} and a contract.
   */
  public static int parse(String text, @Nullable Contract contract) {
    int tricks = number(text);
    if (tricks < 0 && contract != null && !text.isEmpty()) {
      int margin = number(text.substring(1));
      if ("=".equals(text)) {
        tricks = contract.target();
      } else if (margin >= 0 && (text.startsWith("+") || text.startsWith("-"))) {
        tricks = contract.target() + (text.startsWith("+") ? margin : -margin);
      }
    }
    return tricks < 0 || tricks > Deal.TRICKS ? -1 : tricks;
  }
}
