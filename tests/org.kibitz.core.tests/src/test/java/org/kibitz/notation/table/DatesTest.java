package org.kibitz.notation.table;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dates as real files spell them. */
class DatesTest {
  @ParameterizedTest
  @CsvSource({
    "2026.09.04, 20260904",
    "2012.08.??, 20120800",
    "2013-08-10 17:04, 20130810",
    "20151006, 20151006",
    "2017.6.4, 20170604",
    "1998, 19980000",
    "1950., 19500000",
    "1-2 June 2002, 20020602",
    "2004.10.27 - 2004.11.01, 20041027",
    "1841-??-??, 18410000",
    "2007/2008, 20070000",
    "13-01-1996, 19960113",
    "1/13/1996, 19960113",
    "17 april 2009, 20090417",
    "2-Aug-2023, 20230802",
    "'March 5, 1999', 19990305",
    "3 février 2001, 20010203",
    "2000.00.00, 20000000",
    "????.??.??, 0",
    "03.07.20, 0",
    "'', 0"
  })
  void readsAsYearMonthDay(String text, int day) {
    assertEquals(day, Dates.day(text));
  }
}
