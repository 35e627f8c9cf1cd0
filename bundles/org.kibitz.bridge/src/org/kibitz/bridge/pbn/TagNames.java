package org.kibitz.bridge.pbn;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

  private static final int SLOTS = 1024;

  private final String[] names;
  private final byte[][] spellings;

  /** One more than a name's number, at its hash or after it; 0 is free. */
  private final short[] slots;

  private TagNames(String[] names, byte[][] spellings, short[] slots) {
    this.names = names;
    this.spellings = spellings;
    this.slots = slots;
  }

  private static TagNames standard() {
    TagNames known = new TagNames(new String[0], new byte[0][], new short[SLOTS]);
    List<String> names = new ArrayList<>(REQUIRED);
    names.addAll(List.of("Auction", "Play", "Note", "Stage", "HomeTeam", "VisitTeam"));
    for (String name : names) {
      known = known.with(name);
    }
    return known;
  }

  int size() {
    return names.length;
  }

  String name(int id) {
    return names[id];
  }

  /** These names and one more, which has the next number. */
  TagNames with(String name) {
    int id = names.length;
    TagNames more =
        new TagNames(Arrays.copyOf(names, id + 1), Arrays.copyOf(spellings, id + 1), slots.clone());
    byte[] spelling = name.getBytes(StandardCharsets.UTF_8);
    more.names[id] = name;
    more.spellings[id] = spelling;
    int slot = name.hashCode() & SLOTS - 1;
    while (more.slots[slot] != 0) {
      slot = slot + 1 & SLOTS - 1;
    }
    more.slots[slot] = (short) (id + 1);
    return more;
  }

  /** The number of a name, or -1. */
  int find(String name) {
    for (int slot = name.hashCode() & SLOTS - 1; slots[slot] != 0; slot = slot + 1 & SLOTS - 1) {
      if (names[slots[slot] - 1].equals(name)) {
        return slots[slot] - 1;
      }
    }
    return -1;
  }

  /** The number of the name in a range of bytes with this {@link String#hashCode}, or -1. */
  int find(byte[] bytes, int from, int to, int hash) {
    for (int slot = hash & SLOTS - 1; slots[slot] != 0; slot = slot + 1 & SLOTS - 1) {
      byte[] spelling = spellings[slots[slot] - 1];
      int same = 0;
      while (same < spelling.length && spelling[same] == bytes[from + same]) {
        same++;
      }
      if (same == spelling.length && same == to - from) {
        return slots[slot] - 1;
      }
    }
    return -1;
  }
}
