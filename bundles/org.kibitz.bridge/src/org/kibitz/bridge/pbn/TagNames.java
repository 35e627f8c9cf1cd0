package org.kibitz.bridge.pbn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  /** The tags that export format requires, in its order; they have the first numbers. */
  static final List<String> REQUIRED =
      List.of(
          "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
              .split(" "));

  static final TagNames STANDARD = standard();

  private final List<String> names;
  private final Map<String, Integer> ids = new HashMap<>();

  private TagNames(List<String> names) {
    this.names = names;
    for (String name : names) {
      ids.put(name, ids.size());
    }
  }

  private static TagNames standard() {
    List<String> names = new ArrayList<>(REQUIRED);
    names.addAll(List.of("Auction", "Play", "Note", "Stage", "HomeTeam", "VisitTeam"));
    return new TagNames(names);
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

  /** The number of a name, or -1. */
  int find(String name) {
    return ids.getOrDefault(name, -1);
  }
}
