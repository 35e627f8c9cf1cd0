package org.kibitz.notation.table;

import java.util.List;
import java.util.Locale;

/**
 * One of a fixed set of values.
 *
 * @param value what a user types for it on the command line
 * @param label what a list shows for it
 */
public record Choice(String value, String label) {
  /** Whether a user's text is its value, its label or a word of that, in any letter case. */
  public boolean isNamed(String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    String name = label.toLowerCase(Locale.ROOT);
    return value.equals(text) || name.equals(text) || List.of(name.split("\\P{L}+")).contains(text);
  }
}
