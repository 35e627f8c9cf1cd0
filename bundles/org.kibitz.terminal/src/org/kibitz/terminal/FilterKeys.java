package org.kibitz.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.table.Choice;
import org.kibitz.notation.table.Filter;
import org.kibitz.presentation.Criteria;

/** Gives a key to each filter of a kind of game. The table narrows as the user types. */
final class FilterKeys {
  private static final String FROM_YEAR = "from-year";
  private static final String TO_YEAR = "to-year";

  /** The letters that tables use for other things, or for the filters that all games share. */
  private static final String TAKEN = "cegsqy ";

  private final Stage stage;
  private final List<Filter> filters;
  private final Supplier<Criteria> criteria;
  private final Consumer<Criteria> changed;
  private @Nullable Typing typing;

  /**
   * A filter that is being typed.
   *
   * @param reading gives the criteria for a text, or throws what {@link Filter#test} throws
   */
  private record Typing(Prompt prompt, Function<String, Criteria> reading, Criteria before) {}

  FilterKeys(
      Stage stage, List<Filter> filters, Supplier<Criteria> criteria, Consumer<Criteria> changed) {
    this.stage = stage;
    this.filters = filters;
    this.criteria = criteria;
    this.changed = changed;
  }

  Optional<Prompt> prompt() {
    Typing now = typing;
    return now == null ? Optional.empty() : Optional.of(now.prompt());
  }

  /** The filters in force, in words. */
  String describe() {
    var text = new StringJoiner(" · ");
    for (Filter filter : filters) {
      String typed = typed(filter);
      if (!typed.isEmpty()) {
        var chosen = filter.choices().stream().filter(choice -> choice.value().equals(typed));
        text.add(filter.label() + ": " + chosen.map(Choice::label).findFirst().orElse(typed));
      }
    }
    return text.toString();
  }

  List<Shortcut> shortcuts() {
    Typing now = typing;
    if (now != null) {
      return Prompt.endings(() -> keep(now), () -> end(now.before()));
    }
    var all = new ArrayList<Shortcut>();
    Criteria present = criteria.get();
    String hint = present.typed().isEmpty() ? "" : "clear";
    all.add(new Shortcut("c", hint, "Clear the filters", () -> end(present.unfiltered())));
    for (Filter filter : filters) {
      if (filter.id().equals(FROM_YEAR)) {
        all.add(new Shortcut("y", "years", "Filter by years, as 1990-2000", () -> years(filter)));
      } else if (!filter.id().equals(TO_YEAR)) {
        String label = filter.label().toLowerCase(Locale.ROOT);
        Runnable action = filter.choices().isEmpty() ? () -> ask(filter) : () -> cycle(filter);
        all.add(new Shortcut(key(filter, all), label.split(" ")[0], "Filter by " + label, action));
      }
    }
    return all;
  }

  /** A filter of a game's own gets the first letter of its name that is free. */
  private static String key(Filter filter, List<Shortcut> given) {
    return switch (filter.id()) {
      case "player" -> "/";
      case "min-rating" -> "e";
      default ->
          Stream.of(filter.id().split(""))
              .filter(letter -> !TAKEN.contains(letter))
              .filter(letter -> given.stream().map(Shortcut::key).noneMatch(letter::equals))
              .findFirst()
              .orElse(String.valueOf(given.size()));
    };
  }

  private String typed(Filter filter) {
    return criteria.get().typed().getOrDefault(filter, "");
  }

  private void cycle(Filter filter) {
    List<String> values = filter.choices().stream().map(Choice::value).toList();
    int next = values.indexOf(typed(filter)) + 1;
    end(criteria.get().filtered(filter, next < values.size() ? values.get(next) : ""));
  }

  private void ask(Filter filter) {
    Criteria before = criteria.get();
    begin(filter.label(), typed(filter), text -> checked(before, filter, text));
  }

  /** Both ends in one field: {@code 1990-2000}, {@code 1990-}, {@code -2000} or one year. */
  private void years(Filter from) {
    Filter to = filters.stream().filter(f -> f.id().equals(TO_YEAR)).findFirst().orElse(from);
    Criteria before = criteria.get();
    begin(
        "Years",
        typed(from).equals(typed(to)) ? typed(from) : typed(from) + "-" + typed(to),
        text -> {
          String[] ends = text.split("[-–]", 2);
          return checked(checked(before, from, ends[0]), to, ends[ends.length - 1]);
        });
  }

  private static Criteria checked(Criteria criteria, Filter filter, String text) {
    if (!text.isBlank()) {
      filter.test().apply(text);
    }
    return criteria.filtered(filter, text.strip());
  }

  private void begin(String label, String text, Function<String, Criteria> reading) {
    Criteria before = criteria.get();
    Consumer<String> preview =
        typed -> {
          try {
            changed.accept(reading.apply(typed));
          } catch (IllegalArgumentException unfinished) {
            changed.accept(before);
          }
        };
    typing = new Typing(new Prompt(label, text, preview), reading, before);
  }

  private void keep(Typing done) {
    try {
      end(done.reading().apply(done.prompt().text()));
    } catch (IllegalArgumentException e) {
      stage.say(String.valueOf(e.getMessage()));
    }
  }

  private void end(Criteria wanted) {
    typing = null;
    if (!wanted.equals(criteria.get())) {
      changed.accept(wanted);
    }
  }
}
