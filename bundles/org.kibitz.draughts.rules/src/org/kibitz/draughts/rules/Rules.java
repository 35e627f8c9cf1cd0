package org.kibitz.draughts.rules;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** How pieces move and capture, whatever the board. */
record Rules(Set<Rule> departures, Priority priority) {
  static final Rules ENGLISH = new Rules(EnumSet.noneOf(Rule.class), Priority.FREE);
  static final Rules FLYING = ENGLISH.with(Rule.FLYING_KINGS);
  static final Rules POOL = FLYING.with(Rule.MEN_TAKE_BACKWARDS);
  static final Rules RUSSIAN = POOL.with(Rule.CROWNED_IN_PASSING);
  static final Rules INTERNATIONAL = POOL.with(Priority.MOST_PIECES);
  static final Rules BREAKTHROUGH = INTERNATIONAL.with(Rule.FIRST_KING_WINS);
  static final Rules ITALIAN = ENGLISH.with(Rule.MEN_CANNOT_TAKE_KINGS).with(Priority.ITALIAN);
  static final Rules SPANISH = FLYING.with(Priority.MOST_PIECES_THEN_KINGS);
  static final Rules CZECH = FLYING.with(Priority.KING_FIRST);
  static final Rules THAI = FLYING.with(Rule.KINGS_HALT_BEHIND_VICTIM, Rule.VICTIMS_LEAVE_AT_ONCE);
  static final Rules TURKISH =
      FLYING
          .with(Rule.RANKS_AND_FILES, Rule.VICTIMS_LEAVE_AT_ONCE, Rule.NO_U_TURN)
          .with(Priority.MOST_PIECES);
  static final Rules FRISIAN =
      POOL.with(Rule.CAPTURES_IN_EIGHT_DIRECTIONS, Rule.THREE_KING_MOVES)
          .with(Priority.HIGHEST_VALUE);

  boolean has(Rule rule) {
    return departures.contains(rule);
  }

  private Rules with(Rule... more) {
    Set<Rule> all = EnumSet.copyOf(departures);
    all.addAll(List.of(more));
    return new Rules(all, priority);
  }

  private Rules with(Priority other) {
    return new Rules(departures, other);
  }
}
