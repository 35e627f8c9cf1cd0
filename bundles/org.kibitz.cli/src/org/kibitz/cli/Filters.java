package org.kibitz.cli;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.table.Choice;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.TableModel;

/**
 * The filter options of {@code list}, {@code export} and {@code analyze}, which the kinds of game
 * define.
 */
final class Filters {
  private static final String PLAYER = "player";

  /** A filter's value and meaning in the help. Any other filter is described by its label. */
  private static final Map<String, List<String>> HELP =
      Map.of(
          PLAYER,
          List.of("WORDS", "Games of a player or pair with these words; may be repeated"),
          "board",
          List.of("N,N-N", "Deals with these board numbers, as in 3 or 1-8,12"),
          "contract",
          List.of("TEXT", "Deals in a contract such as 3NT, 2SX or '4S W'"),
          "result",
          List.of("TEXT", "Draughts: white, black, draw or unknown. Bridge: made, down or as +1"),
          "from-year",
          List.of("YEAR", "Games of this year or later"),
          "to-year",
          List.of("YEAR", "Games of this year or earlier"),
          "min-rating",
          List.of("N", "Games in which both players have this rating"));

  private final Inputs inputs;

  /**
   * Lacks a kind if a filter was given that only another can use: none of its games passes that.
   */
  private final Map<GameKind, Criteria> criteria = new HashMap<>();

  /** What a command does with the games of a scanned file that pass. */
  interface Action {
    void accept(GameFile file, Listing passed) throws IOException;
  }

  /** Refuses a filter that no game in these files could pass, as its empty table would mislead. */
  Filters(Arguments arguments, Inputs inputs) {
    this.inputs = inputs;
    List<GameKind> present = inputs.kinds();
    present.forEach(kind -> criteria.put(kind, Criteria.ALL));
    for (String id : byId(arguments.kinds().all()).keySet()) {
      // A game has several players, but only one of all else.
      if (!PLAYER.equals(id)) {
        arguments.refuseTwice(id);
      }
      arguments.texts(id).forEach(text -> add(id, text, present));
    }
  }

  private void add(String id, String text, List<GameKind> present) {
    Set<String> refusals = new LinkedHashSet<>();
    boolean used = false;
    for (GameKind kind : present) {
      try {
        Filter filter = named(kind, id);
        filter.test().apply(text);
        used = true;
        criteria.computeIfPresent(kind, (_, before) -> before.also(filter, text));
      } catch (IllegalArgumentException e) {
        refusals.add(String.valueOf(e.getMessage()));
        criteria.remove(kind);
      }
    }
    if (!used && !refusals.isEmpty()) {
      throw new UsageException("--" + id + ": " + String.join("; ", refusals));
    }
  }

  private static Filter named(GameKind kind, String id) {
    Optional<Filter> found = kind.filters().stream().filter(f -> f.id().equals(id)).findFirst();
    return found.orElseThrow(() -> new IllegalArgumentException(kind.id() + " has no such filter"));
  }

  /** Each filter once, as the kind with the most choices for it has it. */
  private static Map<String, Filter> byId(List<GameKind> kinds) {
    var all = new LinkedHashMap<String, Filter>();
    for (GameKind kind : kinds) {
      for (Filter filter : kind.filters()) {
        all.merge(filter.id(), filter, (one, other) -> one.choices().isEmpty() ? other : one);
      }
    }
    return all;
  }

  static Options options(List<GameKind> kinds) {
    var options = new Options();
    for (Filter filter : byId(kinds).values()) {
      String label = "Filter by " + filter.label().toLowerCase(Locale.ROOT);
      List<String> help = HELP.getOrDefault(filter.id(), List.of("TEXT", label));
      List<String> values = filter.choices().stream().map(Choice::value).toList();
      options.addOption(new ChoiceOption(filter.id(), help.getFirst(), help.getLast(), values));
    }
    return options;
  }

  /** Whether every game of the files passes. */
  boolean passAll() {
    return inputs.kinds().stream().allMatch(kind -> Criteria.ALL.equals(criteria.get(kind)));
  }

  Criteria criteria(GameKind kind) {
    return criteria.getOrDefault(kind, Criteria.ALL);
  }

  /** Scans each file for the columns that the filters need, and for those wanted besides. */
  void forEach(Function<GameKind, Collection<Column>> wanted, Action action) {
    inputs.forEach((file, progress) -> {
      if (criteria.containsKey(file.kind())) {
        Criteria given = criteria(file.kind());
        Set<Column> columns = given.columnsUsed();
        columns.addAll(wanted.apply(file.kind()));
        file.scan(columns, progress);
        var model = new TableModel(file);
        action.accept(file, new Listing(model, model.show(given)));
      }
    });
  }
}
