package org.kibitz.draughts.pdn;

import java.util.List;
import java.util.regex.Pattern;

/** Makes the comments and marks of a file fit to be read. */
public final class Comments {
  private static final int LONGEST_QUOTE = 40;
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cntrl}]+");
  private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");

  /** The first numeric glyphs, from $1, as chess and draughts books print them. */
  private static final List<String> GLYPHS =
      List.of(
          "!", "?", "!!", "??", "!?", "?!", "□", "□", "??", "=", "=", "=", "∞", "+=", "=+", "±",
          "∓", "+−", "−+");

  private Comments() {}

  /** A text with each run of spaces and line ends as one space. */
  public static String oneLine(String text) {
    return SPACE.matcher(text).replaceAll(" ").strip();
  }

  /** A comment without what is meant for programs, such as [%clk 0:03:00]. */
  public static String forPeople(String comment) {
    return comment.contains("[%") ? oneLine(COMMAND.matcher(comment).replaceAll(" ")) : comment;
  }

  /** A mark as a book prints it; a glyph that has no sign stays a number. */
  public static String glyph(String mark) {
    if (mark.equals("*")) {
      return "□";
    }
    if (mark.startsWith("$") && mark.length() <= 3) {
      int number = Integer.parseInt(mark.substring(1));
      return number >= 1 && number <= GLYPHS.size() ? GLYPHS.get(number - 1) : mark;
    }
    return mark;
  }

  /** Text of any length, fit for a message. */
  public static String shortened(String text) {
    return shortened(text, LONGEST_QUOTE);
  }

  /** A text cut to a length, with dots if it was longer. */
  public static String shortened(String text, int longest) {
    return text.length() <= longest ? text : text.substring(0, longest) + "…";
  }
}
