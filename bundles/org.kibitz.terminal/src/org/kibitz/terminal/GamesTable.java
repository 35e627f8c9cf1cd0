package org.kibitz.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.kibitz.notation.GameList;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.Criteria;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.TableModel;

/** The table of a list of games, with its filters and its order. */
final class GamesTable implements Shelf {
  /** While the list grows, its rows are filtered and sorted again no more often than this. */
  private static final long REFILL_NANOS = 90_000_000;

  private final Stage stage;
  private final Library library;
  private final TableModel model;
  private final Listing listing;
  private final FilterKeys filters;
  private final Errand arranging;
  private Criteria criteria = Criteria.ALL;
  private ShownRows rows = ShownRows.NONE;
  private Optional<Prompt> goingTo = Optional.empty();

  /** The place to select once there are that many rows, unless the user has moved by then. */
  private int awaited;

  private long refillDue = System.nanoTime();

  GamesTable(Stage stage, Library library, GameList games) {
    this.stage = stage;
    this.library = library;
    this.model = new TableModel(games);
    this.listing = new Listing(model.columns(), this::cell);
    this.filters = new FilterKeys(stage, games.kind().filters(), () -> criteria, this::arrange);
    this.arranging = new Errand(stage);
  }

  /** Takes over the filters, order and place of a table of the same kind, and closes that. */
  void succeed(GamesTable former) {
    criteria = former.criteria;
    awaited = Math.max(former.awaited, former.listing.selected());
    former.close();
  }

  private String cell(int index, Column column) {
    return model.cell(rows.row(index), column);
  }

  private void arrange(Criteria wanted) {
    criteria = wanted;
    awaited = 0;
    arranging.start(
        _ -> model.show(wanted),
        shown -> {
          rows = shown;
          listing.resize(shown.size());
          listing.select(0);
        });
  }

  /** Takes in the rows that were read meanwhile. A game that the user went to stays selected. */
  private void refill() {
    if (arranging.isRunning() || rows.total() == model.games().table().size()) {
      return;
    }
    if (stage.isBusy() && rows.total() > 0 && System.nanoTime() - refillDue < 0) {
      return;
    }
    Criteria wanted = criteria;
    arranging.start(
        _ -> model.show(wanted),
        shown -> {
          int index = listing.selected() == 0 ? 0 : shown.indexOf(rows.row(listing.selected()));
          rows = shown;
          listing.resize(shown.size());
          listing.select(index == 0 && awaited < shown.size() ? awaited : index);
          awaited = listing.selected() == 0 ? awaited : 0;
          refillDue = System.nanoTime() + REFILL_NANOS;
        });
  }

  /** How many games are shown, in words. */
  String count() {
    return rows.describe();
  }

  /** Draws the frame's body and status line. */
  void draw(Frame frame) {
    refill();
    listing.draw(frame, this::heading);
    if (listing.isEmpty() && rows.total() > 0) {
      frame.paragraph("No game passes the filters; c clears them.");
    }
    prompt()
        .ifPresentOrElse(
            prompt -> prompt.draw(frame, frame.statusRow()),
            () -> frame.status(filters.describe(), listing.place(), Looks.PLAIN));
  }

  private String heading(Column column) {
    boolean sorted = column.equals(criteria.sortedBy());
    if (!sorted || column.equals(TableModel.NUMBER) && !criteria.descending()) {
      return column.heading();
    }
    return column.heading() + (criteria.descending() ? " ▼" : " ▲");
  }

  Optional<Prompt> prompt() {
    return goingTo.or(filters::prompt);
  }

  List<Shortcut> shortcuts() {
    if (goingTo.isPresent()) {
      return Prompt.endings(this::go, () -> goingTo = Optional.empty());
    }
    if (prompt().isPresent()) {
      return filters.shortcuts();
    }
    var all = new ArrayList<>(listing.shortcuts(() -> GameScreen.open(stage, library, this)));
    all.add(new Shortcut("s", "sort", "Sort by the next column", this::sortByNext));
    all.add(new Shortcut("S", "", "Reverse the order", this::reverse));
    all.addAll(filters.shortcuts());
    var number = new Prompt("Go to game", "", _ -> {});
    all.add(
        new Shortcut("g", "", "Go to a game by its number", () -> goingTo = Optional.of(number)));
    return all;
  }

  private void go() {
    String typed = goingTo.map(Prompt::text).orElse("").strip();
    goingTo = Optional.empty();
    int number = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : 0;
    IntStream.range(0, rows.size())
        .filter(index -> model.games().number(rows.row(index)) == number)
        .findFirst()
        .ifPresentOrElse(
            listing::select, () -> stage.say("The table has no game '" + typed + "'."));
  }

  private void sortByNext() {
    List<Column> columns = model.columns();
    int next = (columns.indexOf(criteria.sortedBy()) + 1) % columns.size();
    arrange(criteria.sorted(columns.get(next)));
  }

  private void reverse() {
    arrange(criteria.sorted(criteria.sortedBy()));
  }

  @Override
  public Listing listing() {
    refill();
    return listing;
  }

  @Override
  public Entry selected() {
    return new Entry(model, rows.row(listing.selected()));
  }

  void close() {
    arranging.close();
  }
}
