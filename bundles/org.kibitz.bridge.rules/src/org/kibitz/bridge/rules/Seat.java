package org.kibitz.bridge.rules;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** A place at the table. The constants run clockwise from North. */
public enum Seat {
  NORTH("North"),
  EAST("East"),
  SOUTH("South"),
  WEST("West");

  /** The four seats, clockwise from North. */
  public static final List<Seat> ALL = List.of(NORTH, EAST, SOUTH, WEST);

  private static final Seat[] CLOCKWISE = {NORTH, EAST, SOUTH, WEST};

  private final String title;

  Seat(String title) {
    this.title = title;
  }

  /** The seat that many places clockwise from North; any integer will do. */
  public static Seat of(int ordinal) {
    return CLOCKWISE[ordinal & 3];
  }

  /** The seat with this initial, in either case, or null. */
  public static @Nullable Seat ofLetter(int letter) {
    return switch (letter) {
      case 'N', 'n' -> NORTH;
      case 'E', 'e' -> EAST;
      case 'S', 's' -> SOUTH;
      case 'W', 'w' -> WEST;
      default -> null;
    };
  }

  /** Who deals a duplicate board of this number, counted from 1. */
  public static Seat dealerOfBoard(int number) {
    return of(number - 1);
  }

  /** The seat that many places clockwise; negative steps go the other way. */
  public Seat plus(int steps) {
    return of(ordinal() + steps);
  }

  /** The left-hand opponent, who acts next. */
  public Seat next() {
    return plus(1);
  }

  public Seat partner() {
    return plus(2);
  }

  public Side side() {
    return (ordinal() & 1) == 0 ? Side.NORTH_SOUTH : Side.EAST_WEST;
  }

  public char letter() {
    return title.charAt(0);
  }

  /** The seat in words, which is also its PBN tag: {@code North}. */
  public String title() {
    return title;
  }
}
