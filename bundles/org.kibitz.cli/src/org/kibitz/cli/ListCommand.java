package org.kibitz.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameList;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.Gathering;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.TableModel;

/** {@code kibitz list}: the table of games. */
final class ListCommand implements Command {
  @Override
  public About about() {
    return new About(
        "list",
        "PATH... [options]",
        "Print the table of games",
        "games/ --from-year 2020 --sort date");
  }

  @Override
  public Options options(GameKinds kinds) {
    List<String> ids = ids(sortable(kinds));
    return Arguments.withReading(
        Filters.options(kinds)
            .addOption(new ChoiceOption("sort", "COLUMN", "Sort by " + String.join(", ", ids), ids))
            .addOption(Arguments.flag("reverse", "Reverse the order"))
            .addOption(Arguments.flag("count", "Print only the number of games"))
            .addOption(Arguments.flag("csv", "Print CSV, safe to open in a spreadsheet"))
            .addOption(Arguments.json()));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    if (arguments.has("csv") && arguments.has("json")) {
      throw new UsageException("choose --csv or --json");
    }
    requireSortColumn(arguments);
    var inputs = new Inputs(arguments, console);
    Filters.requireUsable(arguments, inputs.files());
    if (arguments.has("count")) {
      count(inputs, arguments, console);
      return;
    }
    var listings = new ArrayList<TablePrinter.Listing>();
    var gathered = new LinkedHashMap<GameKind, Gathering>();
    inputs.forEach(
        path -> {
          // The cells are all that is needed, and they outlast the open file.
          try (GameFile file = inputs.open(path)) {
            Optional<Criteria> criteria = Filters.criteria(arguments, file.kind());
            if (criteria.isEmpty()) {
              return;
            }
            Set<Column> wanted = criteria.get().columnsUsed();
            file.kind().columns().stream().filter(Column::isShown).forEach(wanted::add);
            file.scan(wanted, console.progress(path.toString()));
            if (inputs.files().size() == 1) {
              listings.add(listing(file, criteria.get(), arguments));
            } else {
              ShownRows rows = new TableModel(file).show(criteria.get());
              gathered.computeIfAbsent(file.kind(), Gathering::new).add(file, rows);
            }
          }
        });
    gathered.values().forEach(games -> listings.add(listing(games, Criteria.ALL, arguments)));
    new TablePrinter(console).print(listings, arguments);
  }

  private static void count(Inputs inputs, Arguments arguments, Console console)
      throws IOException {
    var count = new LongAdder();
    inputs.forEach(
        path -> {
          try (GameFile file = inputs.open(path)) {
            Optional<Criteria> criteria = Filters.criteria(arguments, file.kind());
            if (criteria.isPresent()) {
              file.scan(criteria.get().columnsUsed(), console.progress(path.toString()));
              count.add(new TableModel(file).show(criteria.get()).size());
            }
          }
        });
    if (count.sum() == 0 && console.status() != 0) {
      return;
    }
    if (arguments.has("json")) {
      console.json(Map.of("count", count.sum()));
    } else {
      console.line(count.toString());
    }
  }

  private static TablePrinter.Listing listing(
      GameList games, Criteria filtered, Arguments arguments) {
    var model = new TableModel(games);
    String name = arguments.text("sort").orElse("");
    Column column =
        model.columns().stream()
            .filter(c -> isNamed(c, name))
            .findFirst()
            .orElse(TableModel.NUMBER);
    var criteria = new Criteria(filtered.typed(), column, arguments.has("reverse"));
    return new TablePrinter.Listing(model, model.show(criteria));
  }

  private static List<Column> sortable(GameKinds kinds) {
    var columns = new ArrayList<>(List.of(GameList.FILE, TableModel.NUMBER));
    kinds.all().forEach(kind -> columns.addAll(kind.columns()));
    columns.removeIf(column -> !column.isShown());
    return columns;
  }

  private static List<String> ids(List<Column> columns) {
    return columns.stream().map(Column::id).distinct().toList();
  }

  private static void requireSortColumn(Arguments arguments) {
    List<Column> columns = sortable(arguments.kinds());
    String name = arguments.text("sort").orElse(TableModel.NUMBER.id());
    if (columns.stream().noneMatch(column -> isNamed(column, name))) {
      throw new UsageException("--sort takes one of " + String.join(", ", ids(columns)));
    }
  }

  private static boolean isNamed(Column column, String name) {
    return column.id().equalsIgnoreCase(name) || column.heading().equalsIgnoreCase(name);
  }
}
