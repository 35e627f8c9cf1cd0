package org.kibitz.notation.table;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads dates as game files spell them: {@code 2003.07.20}, {@code 20030720}, {@code 1841-??-??},
 * {@code 20/7/2003}, {@code 20 juli 2003}, {@code 2-Aug-2023}. A range counts as its start where
 * that has a year. A date without four digits of year, such as {@code 03.07.20}, can be read in
 * several ways and counts as unknown.
 */
public final class Dates {
  /** The spelling of both standards, which nearly all dates have and which is quick to read. */
  private static final Pattern STANDARD =
      Pattern.compile("[12]\\d{3}\\.(?:0[1-9]|1[0-2])\\.(?:[0-2]\\d|3[01])");

  private static final Pattern PART = Pattern.compile("\\d+|\\?+|\\p{L}{3,}");
  private static final Pattern YEAR = Pattern.compile("[12]\\d{3}");
  private static final Pattern PACKED = Pattern.compile("[12]\\d{3}[01]\\d[0-3]\\d");

  /**
   * How each month's name starts in English, Dutch, French, German, Italian, Spanish, Portuguese
   * and Russian.
   */
  private static final List<Pattern> MONTHS =
      Stream.of(
              "jan|gen|ene|янв",
              "feb|fev|фев",
              "mar|maa|mrt|мар",
              "apr|avr|abr|апр",
              "may|mei|mai|mag|маи|мая",
              "jun|juin|giu|июн",
              "jul|juil|lug|июл",
              "aug|aou|ago|авг",
              "sep|set|сен",
              "oct|okt|ott|out|окт",
              "nov|ноя",
              "dec|dez|dic|дек")
          .map(Pattern::compile)
          .toList();

  private Dates() {}

  /** The year, or 0 if it is unknown. */
  public static int year(String text) {
    return day(text) / 10_000;
  }

  /** The date as the number yyyymmdd, with zeros for unknown parts; 0 if the year is unknown. */
  public static int day(String text) {
    if (STANDARD.matcher(text).matches()) {
      int month = Integer.parseInt(text, 5, 7, 10);
      return Integer.parseInt(text, 0, 4, 10) * 10_000
          + month * 100
          + Integer.parseInt(text, 8, 10, 10);
    }
    List<String> parts = PART.matcher(Folding.fold(text)).results().map(r -> r.group()).toList();
    for (int at = 0; at < parts.size(); at++) {
      String part = parts.get(at);
      if (PACKED.matcher(part).matches()) {
        return Integer.parseInt(part, 0, 4, 10) * 10_000
            + monthAndDay(part.substring(4, 6), part.substring(6));
      }
      if (YEAR.matcher(part).matches()) {
        int rest = at == 0 ? afterYear(parts) : beforeYear(parts.subList(0, at));
        return Integer.parseInt(part) * 10_000 + rest;
      }
    }
    return 0;
  }

  private static int afterYear(List<String> parts) {
    String month = parts.size() > 1 ? parts.get(1) : "?";
    return monthAndDay(month, parts.size() > 2 ? parts.get(2) : "?");
  }

  private static int beforeYear(List<String> parts) {
    String last = parts.getLast();
    String before = parts.size() > 1 ? parts.get(parts.size() - 2) : "?";
    // The day comes first, unless only the other order makes a date.
    boolean monthFirst = namedMonth(last) == 0 && (namedMonth(before) != 0 || number(last) > 12);
    return monthFirst ? monthAndDay(before, last) : monthAndDay(last, before);
  }

  private static int monthAndDay(String monthText, String dayText) {
    int month = Math.max(namedMonth(monthText), number(monthText));
    int day = number(dayText);
    return month < 1 || month > 12 ? 0 : month * 100 + (day <= 31 ? day : 0);
  }

  private static int number(String part) {
    return part.length() <= 2 && Character.isDigit(part.charAt(0)) ? Integer.parseInt(part) : 0;
  }

  private static int namedMonth(String part) {
    for (int month = 0; month < MONTHS.size(); month++) {
      if (MONTHS.get(month).matcher(part).lookingAt()) {
        return month + 1;
      }
    }
    return 0;
  }
}
