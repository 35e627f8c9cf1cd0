package org.kibitz.bridge.search;

/** Numbers from one to another, written {@code 12}, {@code 15-17} or {@code 5+}. */
record Range(int least, int most) {
  /** Matches what {@link #parse} reads. */
  static final String SYNTAX = "\\d{1,2}(?:-\\d{1,2}|\\+)?";

  static Range parse(String text) {
    if (!text.matches(SYNTAX)) {
      throw new IllegalArgumentException("'" + text + "' is not a number such as 9, 15-17 or 5+");
    }
    String[] ends = text.split("[-+]");
    int least = Integer.parseInt(ends[0]);
    int most = text.endsWith("+") ? Integer.MAX_VALUE : Integer.parseInt(ends[ends.length - 1]);
    if (most < least) {
      throw new IllegalArgumentException("the range " + text + " runs backwards");
    }
    return new Range(least, most);
  }

  boolean has(int number) {
    return number >= least && number <= most;
  }
}
