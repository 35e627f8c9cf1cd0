package org.kibitz.terminal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameList;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.TableModel;
import org.kibitz.search.Found;
import org.kibitz.search.Hits;
import org.kibitz.search.Search;

/** Finds words, hands or patterns in all games under the viewer's path, as they are typed. */
final class FindScreen implements Screen, Shelf {
  private static final int MAX_LISTED = 10_000;
  private static final Column GAME = Column.text("summary", "Game", 0);
  private static final Way WORDS =
      new Way("Find", "Type words from names, events, places or comments.", Search::forWords);

  private final Stage stage;
  private final Library library;
  private final Inquiry inquiry;
  private final List<Way> ways = new ArrayList<>(List.of(WORDS));
  private final Listing listing =
      new Listing(List.of(GameList.FILE, TableModel.NUMBER, GAME), this::cell);
  private Prompt prompt = new Prompt(WORDS.label(), "", this::ask);
  private List<Entry> hits = List.of();
  private String advice = "";

  /** One thing to search by. Its search throws what {@link Indexer#query} throws. */
  private record Way(String label, String hint, Function<String, Search> search) {}

  FindScreen(Stage stage, Library library) {
    this.stage = stage;
    this.library = library;
    this.inquiry = new Inquiry(stage, library.catalogue(), MAX_LISTED, this::show);
    library.catalogue().kinds().forEach(this::addWays);
    ask("");
  }

  private void addWays(GameKind kind) {
    for (Indexer.Option option : kind.indexer().options()) {
      // A flag or a number only narrows what another option asks.
      if (!List.of("", "N").contains(option.value())) {
        Function<String, Search> search =
            text -> Search.of("", kind, kind.indexer().query(Map.of(option.id(), text)));
        ways.add(new Way("Find by " + option.id(), option.help() + ".", search));
      }
    }
  }

  private void ask(String text) {
    Way way = ways.getFirst();
    listing.select(0);
    advice = text.isBlank() ? way.hint() : "";
    try {
      if (text.isBlank()) {
        inquiry.drop();
      } else {
        inquiry.ask(way.search().apply(text));
      }
    } catch (IllegalArgumentException unfinished) {
      inquiry.drop();
      advice = String.valueOf(unfinished.getMessage());
    }
  }

  private void nextWay() {
    Collections.rotate(ways, -1);
    prompt = new Prompt(ways.getFirst().label(), "", this::ask);
    ask("");
  }

  private void show(Found answer) {
    hits = new ArrayList<>();
    for (Hits list : answer.lists()) {
      var model = new TableModel(list);
      IntStream.range(0, list.table().size()).forEach(row -> hits.add(new Entry(model, row)));
    }
    listing.resize(hits.size());
  }

  /** Hits may be of any kind, so their words share one column. */
  private String cell(int place, Column column) {
    Entry hit = hits.get(place);
    if (column.equals(GameList.FILE)) {
      return String.valueOf(hit.model().games().file(hit.row()).getFileName());
    }
    if (column.equals(TableModel.NUMBER)) {
      return hit.cell(column);
    }
    return hit.model().games().kind().columns().stream()
        .filter(other -> other.isShown() && other.type() != Column.Type.NUMBER)
        .map(hit::cell)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  @Override
  public void draw(Frame frame) {
    inquiry.catchUp();
    frame.bar("Find", inquiry.describe());
    if (advice.isEmpty()) {
      listing.draw(frame, Column::heading);
    }
    frame.paragraph(advice);
    prompt.draw(frame, frame.statusRow());
  }

  @Override
  public List<Shortcut> shortcuts() {
    var all = new ArrayList<>(listing.shortcuts(() -> GameScreen.open(stage, library, this)));
    String next = ways.get(1 % ways.size()).label().toLowerCase(Locale.ROOT);
    all.add(new Shortcut(Keyboard.TAB, next, "", this::nextWay));
    all.add(new Shortcut(Keyboard.ESCAPE, "back", "", stage::back));
    return all;
  }

  @Override
  public void covered() {
    inquiry.pause();
  }

  @Override
  public Optional<Prompt> prompt() {
    return Optional.of(prompt);
  }

  @Override
  public Listing listing() {
    return listing;
  }

  @Override
  public Entry selected() {
    return hits.get(listing.selected());
  }

  @Override
  public void close() throws IOException {
    inquiry.close();
  }
}
