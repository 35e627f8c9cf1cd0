package org.kibitz.draughts.rules;

import java.util.Optional;

/** The kinds of draughts, under the numbers that PDN and lidraughts give them. */
public enum GameType {
  INTERNATIONAL(20, "International draughts", Rules.INTERNATIONAL, "W,10,10,N2,0"),
  ENGLISH(21, "English draughts (checkers)", Rules.ENGLISH, "B,8,8,N1,0"),
  ITALIAN(22, "Italian draughts", Rules.ITALIAN, "W,8,8,N2,1"),
  POOL(23, "Pool checkers", Rules.POOL, "B,8,8,N1,0"),
  SPANISH(24, "Spanish draughts", Rules.SPANISH, "W,8,8,N1,1"),
  RUSSIAN(25, "Russian draughts", Rules.RUSSIAN, "W,8,8,A0,0"),
  BRAZILIAN(26, "Brazilian draughts", Rules.INTERNATIONAL, "W,8,8,A0,0"),
  CANADIAN(27, "Canadian draughts", Rules.INTERNATIONAL, "W,12,12,N2,0"),
  PORTUGUESE(28, "Portuguese draughts", Rules.SPANISH, "W,8,8,N1,1"),
  CZECH(29, "Czech draughts", Rules.CZECH, "W,8,8,A0,0"),
  TURKISH(30, "Turkish draughts", Rules.TURKISH, "W,8,8,A0,0"),
  THAI(31, "Thai draughts", Rules.THAI, "B,8,8,N2,0"),
  FRISIAN(40, "Frisian draughts", Rules.FRISIAN, "W,10,10,N2,0"),
  SPANTSIRETTI(41, "Spantsiretti draughts", Rules.RUSSIAN, "W,10,8,A0,0"),
  BREAKTHROUGH(96, "Breakthrough", Rules.BREAKTHROUGH, "W,10,10,N2,0"),
  FRYSK(97, "Frysk!", Rules.FRISIAN, "W,10,10,N2,0"),
  ANTIDRAUGHTS(98, "Antidraughts", Rules.INTERNATIONAL, "W,10,10,N2,0"),
  FROM_POSITION(99, "International draughts from a position", Rules.INTERNATIONAL, "W,10,10,N2,0");

  private final int number;
  private final String title;
  final Rules rules;
  final Layout layout;

  GameType(int number, String title, Rules rules, String layout) {
    this.number = number;
    this.title = title;
    this.rules = rules;
    this.layout = Layout.parse(layout.split(","));
  }

  /** The kind with this number in a GameType tag, if any. */
  public static Optional<GameType> numbered(int number) {
    for (GameType type : values()) {
      if (type.number == number) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  /** Its number in a GameType tag. */
  public int number() {
    return number;
  }

  /** Its name, such as "Russian draughts". */
  public String title() {
    return title;
  }

  /** How many rows each side's men fill at the start, on a board of this height. */
  int rowsOfMen(int height) {
    int upToTheMiddle = height / 2 - 1;
    return switch (this) {
      case FRYSK -> 1;
      case THAI -> Math.max(1, upToTheMiddle - 1);
      default -> upToTheMiddle;
    };
  }

  /** The sign between the squares of a capture. */
  public char captureSign() {
    return switch (this) {
      case RUSSIAN, SPANTSIRETTI -> ':';
      case THAI -> '-';
      default -> 'x';
    };
  }
}
