package org.kibitz.draughts.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.rules.GameType;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.table.Choice;

/** The variants that a search covers: one kind of draughts, or all. */
record Variants(@Nullable GameType type) {
  static final Variants ALL = new Variants(null);

  /** The kind with a GameType number or a name; all for a blank. */
  static Variants named(String text) {
    if (text.isBlank()) {
      return ALL;
    }
    List<GameType> named =
        Stream.of(GameType.values())
            .filter(type -> new Choice(Integer.toString(type.number()), type.title()).isNamed(text))
            .map(Variants::family)
            .distinct()
            .toList();
    if (named.size() != 1) {
      throw new IllegalArgumentException("'" + text + "' is not a GameType, such as 20 or english");
    }
    return new Variants(named.getFirst());
  }

  /** The kinds for a list to offer. */
  static List<Choice> choices() {
    return Stream.of(GameType.values())
        .filter(type -> type == family(type))
        .map(type -> new Choice(number(type), type.title().replace(" draughts", "")))
        .toList();
  }

  /** The value that stands for a kind among the {@link #choices}. */
  static String number(GameType type) {
    return Integer.toString(family(type).number());
  }

  boolean includes(Variant variant) {
    GameType wanted = type;
    return wanted == null || family(wanted) == family(variant.type());
  }

  /**
   * Reads a text that names squares on each board in turn, since it cannot tell its own. Boards
   * that lack one of its squares give nothing.
   *
   * @throws IllegalArgumentException if the text fits no board
   */
  <T> Function<Variant, Optional<T>> reading(String text, String what, Function<Variant, T> read) {
    Function<Variant, Optional<T>> reading =
        variant -> {
          try {
            return includes(variant) ? Optional.of(read.apply(variant)) : Optional.empty();
          } catch (IllegalArgumentException e) {
            return Optional.empty();
          }
        };
    if (Stream.of(GameType.values()).map(Variant::of).map(reading).allMatch(Optional::isEmpty)) {
      GameType usual = GameReplay.isAlgebraic(text) ? GameType.RUSSIAN : GameType.INTERNATIONAL;
      try {
        read.apply(Variant.of(Objects.requireNonNullElse(type, usual)));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("that is not " + what + ": " + e.getMessage(), e);
      }
    }
    return reading;
  }

  private static GameType family(GameType type) {
    return type == GameType.FROM_POSITION ? GameType.INTERNATIONAL : type;
  }
}
