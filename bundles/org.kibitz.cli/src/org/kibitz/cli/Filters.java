package org.kibitz.cli;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.table.Choice;
import org.kibitz.notation.table.Filter;
import org.kibitz.presentation.Criteria;

/** The filter options of {@code list} and {@code export}, which the kinds of game define. */
final class Filters {
  private Filters() {}

  static Options options(GameKinds kinds) {
    var options = new Options();
    for (Filter filter : all(kinds)) {
      var choices = all(kinds).stream().filter(other -> other.id().equals(filter.id()));
      List<String> values =
          choices.flatMap(other -> other.choices().stream()).map(Choice::value).distinct().toList();
      String examples = values.isEmpty() ? "" : ", such as " + String.join(", ", values);
      String text = "Filter: " + filter.label().toLowerCase(Locale.ROOT) + examples;
      options.addOption(new ChoiceOption(filter.id(), "TEXT", text, values));
    }
    return options;
  }

  /** Refuses a filter that no game in these files could pass, as its empty table would mislead. */
  static void requireUsable(Arguments arguments, List<Path> files) {
    GameKinds kinds = arguments.kinds();
    List<GameKind> present = files.stream().flatMap(f -> kinds.of(f).stream()).distinct().toList();
    for (String id : given(arguments)) {
      String text = arguments.required(id);
      List<String> refusals = present.stream().map(kind -> refusal(kind, id, text)).toList();
      if (!refusals.isEmpty() && !refusals.contains("")) {
        throw new UsageException(
            "--" + id + ": " + String.join("; ", new LinkedHashSet<>(refusals)));
      }
    }
  }

  /**
   * The criteria for one kind, or none if a filter was given that only another kind can use: no
   * game of this one passes that.
   */
  static Optional<Criteria> criteria(Arguments arguments, GameKind kind) {
    Criteria criteria = Criteria.ALL;
    for (String id : given(arguments)) {
      String text = arguments.required(id);
      if (!refusal(kind, id, text).isEmpty()) {
        return Optional.empty();
      }
      criteria = criteria.filtered(named(kind, id).orElseThrow(), text);
    }
    return Optional.of(criteria);
  }

  private static List<String> given(Arguments arguments) {
    return all(arguments.kinds()).stream()
        .map(Filter::id)
        .distinct()
        .filter(arguments::has)
        .toList();
  }

  private static Optional<Filter> named(GameKind kind, String id) {
    return kind.filters().stream().filter(filter -> filter.id().equals(id)).findFirst();
  }

  /** Why a kind cannot filter by a text; empty if it can. */
  private static String refusal(GameKind kind, String id, String text) {
    Optional<Filter> filter = named(kind, id);
    if (filter.isEmpty()) {
      return kind.id() + " has no such filter";
    }
    try {
      filter.get().test().apply(text);
      return "";
    } catch (IllegalArgumentException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static List<Filter> all(GameKinds kinds) {
    return kinds.all().stream().flatMap(kind -> kind.filters().stream()).toList();
  }
}
