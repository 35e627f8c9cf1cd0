package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.kibitz.bridge.board.Tag;

/** Numbers the tag names of a file. Immutable: learning a name gives a new instance. */
final class TagNames {
  static final int EVENT = 0;
  static final int SITE = 1;
  static final int DATE = 2;
  static final int BOARD = 3;
  static final int WEST = 4;
  static final int SOUTH = 7;
  static final int DEALER = 8;
  static final int VULNERABLE = 9;
  static final int DEAL = 10;
  static final int SCORING = 11;
  static final int DECLARER = 12;
  static final int CONTRACT = 13;
  static final int RESULT = 14;
  static final int AUCTION = 15;
  static final int PLAY = 16;
  static final int NOTE = 17;
  static final int STAGE = 18;
  static final int HOME_TEAM = 19;
  static final int VISIT_TEAM = 20;

  /**
   * How many names are numbered. Tags of further names are read, but take no part in inheritance.
   */
  static final int MAX_NAMES = 255;

  /** The number of every name beyond {@link #MAX_NAMES}. */
  static final int OTHER = MAX_NAMES;

  /** The names after the mandatory ones. Those beyond the first line need no fixed number. */
  private static final String OTHERS =
      "Auction Play Note Stage HomeTeam VisitTeam"
          + " BCFlags Description DoubleDummyPlay DoubleDummyTricks Hidden OptimumResultTable"
          + " OptimumScore PairEW PairNS ParContract Room ScoreTable TotalScoreTable";

  /** The names that Kibitz acts on. */
  static final TagNames STANDARD = standard();

  private static final Map<String, Integer> STANDARD_IN_CAPITALS = new HashMap<>();

  static {
    STANDARD.ids.forEach((name, id) -> STANDARD_IN_CAPITALS.put(name.toUpperCase(Locale.ROOT), id));
  }

  private final List<String> names;
  private final Map<String, Integer> ids = new HashMap<>();

  private TagNames(List<String> names) {
    this.names = names;
    for (String name : names) {
      ids.put(name, ids.size());
    }
  }

  private static TagNames standard() {
    List<String> names = new ArrayList<>(Tag.MANDATORY);
    names.addAll(List.of(OTHERS.split(" ")));
    return new TagNames(names);
  }

  /** Where the name that starts at an index of a lexer's buffer ends. */
  static int end(byte[] bytes, int from) {
    int at = from;
    while (bytes[at] == '_' || bytes[at] > 0 && Character.isLetterOrDigit((char) bytes[at])) {
      at++;
    }
    return at;
  }

  int size() {
    return names.size();
  }

  String name(int id) {
    return names.get(id);
  }

  /** These names and one more, which has the next number. */
  TagNames with(String name) {
    List<String> more = new ArrayList<>(names);
    more.add(name);
    return new TagNames(more);
  }

  /** The number of a name, or -1. People type the standard names in any letter case. */
  int find(String name) {
    int id = ids.getOrDefault(name, -1);
    return id >= 0 ? id : STANDARD_IN_CAPITALS.getOrDefault(name.toUpperCase(Locale.ROOT), -1);
  }
}
