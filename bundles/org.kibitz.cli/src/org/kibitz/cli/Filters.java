package org.kibitz.cli;

import java.util.List;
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
      String text = filter.label() + (values.isEmpty() ? "" : ": " + String.join(", ", values));
      options.addOption(Arguments.valued(filter.id(), "TEXT", text));
    }
    return options;
  }

  /**
   * The criteria for one kind, or none if a filter was given that only another kind can use: no
   * game of this one passes that.
   */
  static Optional<Criteria> criteria(Arguments arguments, GameKind kind) {
    Criteria criteria = Criteria.ALL;
    List<Filter> all = all(arguments.kinds());
    for (String id : all.stream().map(Filter::id).distinct().filter(arguments::has).toList()) {
      String text = arguments.required(id);
      var named = all.stream().filter(filter -> filter.id().equals(id));
      List<String> refusals = named.map(filter -> refusal(filter, text)).distinct().toList();
      if (!refusals.contains("")) {
        throw new UsageException("--" + id + ": " + String.join("; ", refusals));
      }
      Optional<Filter> own = kind.filters().stream().filter(f -> f.id().equals(id)).findFirst();
      if (own.isEmpty() || !refusal(own.get(), text).isEmpty()) {
        return Optional.empty();
      }
      criteria = criteria.filtered(own.get(), text);
    }
    return Optional.of(criteria);
  }

  /** Why a filter cannot use a text; empty if it can. */
  private static String refusal(Filter filter, String text) {
    try {
      filter.test().apply(text);
      return "";
    } catch (IllegalArgumentException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static List<Filter> all(GameKinds kinds) {
    return kinds.all().stream().flatMap(kind -> kind.filters().stream()).toList();
  }
}
