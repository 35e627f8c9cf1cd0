package org.kibitz.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.GameList;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.Criteria;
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
    List<String> ids = ids(sortable(kinds.all()));
    Options options =
        Filters.options(kinds.all())
            .addOption(new ChoiceOption("sort", "COLUMN", "Sort by " + String.join(", ", ids), ids))
            .addOption(Arguments.flag("reverse", "Reverse the order"));
    return Arguments.withReading(TablePrinter.withOptions(options));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    var printer = new TablePrinter(arguments, console);
    var inputs = new Inputs(arguments, console);
    requireSortColumn(
        arguments, inputs.kinds().isEmpty() ? arguments.kinds().all() : inputs.kinds());
    var filters = new Filters(arguments, inputs);
    if (arguments.has("count")) {
      var count = new LongAdder();
      filters.forEach(_ -> List.of(), (_, passed) -> count.add(passed.rows().size()));
      if (count.sum() > 0 || console.status() == 0) {
        printer.count(count.sum());
      }
      return;
    }
    // The cells are all that is needed, and they outlast the open file.
    var listings = new ArrayList<Listing>();
    var gathered = new LinkedHashMap<GameKind, Gathering>();
    filters.forEach(
        ListCommand::shown,
        (file, passed) -> {
          if (inputs.files().size() == 1) {
            listings.add(sorted(passed.model(), filters.criteria(file.kind()), arguments));
          } else {
            gathered.computeIfAbsent(file.kind(), Gathering::new).add(file, passed.rows());
          }
        });
    gathered
        .values()
        .forEach(games -> listings.add(sorted(new TableModel(games), Criteria.ALL, arguments)));
    printer.print(listings);
  }

  private static Listing sorted(TableModel model, Criteria filtered, Arguments arguments) {
    String name = arguments.text("sort").orElse("");
    Column column =
        model.columns().stream()
            .filter(c -> isNamed(c, name))
            .findFirst()
            .orElse(TableModel.NUMBER);
    var criteria = new Criteria(filtered.typed(), column, arguments.has("reverse"));
    return new Listing(model, model.show(criteria));
  }

  private static List<Column> shown(GameKind kind) {
    return kind.columns().stream().filter(Column::isShown).toList();
  }

  private static List<Column> sortable(List<GameKind> kinds) {
    var columns = new ArrayList<>(List.of(GameList.FILE, TableModel.NUMBER));
    kinds.forEach(kind -> columns.addAll(shown(kind)));
    return columns;
  }

  private static List<String> ids(List<Column> columns) {
    return columns.stream().map(Column::id).distinct().toList();
  }

  private static void requireSortColumn(Arguments arguments, List<GameKind> kinds) {
    List<Column> columns = sortable(kinds);
    String name = arguments.text("sort").orElse(TableModel.NUMBER.id());
    if (columns.stream().noneMatch(column -> isNamed(column, name))) {
      throw new UsageException("--sort takes one of " + String.join(", ", ids(columns)));
    }
  }

  /** By its id or its heading, in any case and with any dashes or spaces. */
  private static boolean isNamed(Column column, String name) {
    String plain = name.replaceAll("[-–_\\s]", "");
    return column.id().equalsIgnoreCase(plain) || column.heading().equalsIgnoreCase(plain);
  }
}
