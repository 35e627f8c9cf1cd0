package org.kibitz.notation.table;

/**
 * A column of a table of games.
 *
 * @param id its name on the command line and in JSON, in camel case
 * @param heading its name for people; empty for a column that only filters use
 * @param width the characters that a typical cell needs
 */
public record Column(String id, String heading, Type type, int width) {
  /** What the cells hold, and so how they sort. */
  public enum Type {
    TEXT,
    /** Text that {@link Dates} reads. */
    DATE,
    /** A whole number that is not negative. */
    NUMBER
  }

  /** A column of text. */
  public static Column text(String id, String heading, int width) {
    return new Column(id, heading, Type.TEXT, width);
  }

  /** A column of numbers. */
  public static Column number(String id, String heading, int width) {
    return new Column(id, heading, Type.NUMBER, width);
  }

  /** The column of dates. */
  public static Column date() {
    return new Column("date", "Date", Type.DATE, 10);
  }

  /** A column of text that is never shown. */
  public static Column hidden(String id) {
    return text(id, "", 0);
  }

  /** Whether front ends show it. */
  public boolean isShown() {
    return !heading.isEmpty();
  }
}
