package org.kibitz.terminal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.kibitz.notation.GameList;
import org.kibitz.notation.ReadOptions;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Column;
import org.kibitz.presentation.TableModel;
import org.kibitz.search.Found;
import org.kibitz.search.Hits;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;

/** Finds words in all games under the viewer's path, as they are typed and as the index grows. */
final class FindScreen implements Screen, Shelf {
  private static final int MAX_LISTED = 10_000;
  private static final Column GAME = Column.text("summary", "Game", 0);

  private final Stage stage;
  private final SearchIndex index;
  private final Errand indexing;
  private final Errand searching;
  private final Prompt words = new Prompt("Find", "", text -> startOver());
  private final Listing listing =
      new Listing(List.of(GameList.FILE, TableModel.NUMBER, GAME), this::cell);
  private Found found = Found.NOTHING;
  private List<Entry> hits = List.of();
  private boolean behind;
  private volatile boolean waiting;

  FindScreen(Stage stage, Library library, Path root) {
    this.stage = stage;
    this.index = SearchIndex.ofUser(library.kinds());
    this.indexing = new Errand(stage);
    this.searching = new Errand(stage);
    indexing.start(
        progress -> {
          var listener = new Listener(progress);
          var files = new LinkedHashMap<Path, ReadOptions>();
          for (Path file : library.kinds().files(root, listener::failed)) {
            files.put(file, library.options());
          }
          index.update(files, listener);
          return true;
        },
        changed -> behind = changed);
  }

  private final class Listener implements UpdateListener {
    private final Progress progress;

    Listener(Progress progress) {
      this.progress = progress;
    }

    @Override
    public void reached(long done, long total) {
      waiting = false;
      progress.reached(done, total);
    }

    @Override
    public boolean isCancelled() {
      return progress.isCancelled();
    }

    @Override
    public void failed(IOException failure) {
      stage.post(() -> stage.report(failure));
    }

    @Override
    public void waiting() {
      waiting = true;
    }

    @Override
    public void published() {
      stage.post(() -> behind = true);
    }
  }

  private void startOver() {
    listing.select(0);
    behind = true;
    searching.cancel();
  }

  private void catchUp() {
    if (behind && !searching.isRunning()) {
      behind = false;
      Search search = Search.forWords(words.text());
      searching.start(progress -> find(search, progress), this::show);
    }
  }

  private Found find(Search search, Progress progress) throws IOException {
    try {
      return index.find(search, MAX_LISTED, progress);
    } catch (IllegalArgumentException tooManyWords) {
      throw new IOException(tooManyWords.getMessage(), tooManyWords);
    }
  }

  private void show(Found answer) {
    try {
      found.close();
    } catch (IOException e) {
      stage.report(e);
    }
    found = answer;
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
    catchUp();
    String state = waiting ? "waiting for another Kibitz" : indexing.percent() + "% indexed";
    frame.bar("Find", found.describe() + (indexing.isRunning() ? " · " + state : ""));
    listing.draw(frame, Column::heading);
    if (words.text().isBlank()) {
      frame.put(Frame.TOP + 2, 1, "Type words from names, events, places or comments.", Looks.DIM);
    }
    words.draw(frame, frame.statusRow());
  }

  @Override
  public List<Shortcut> shortcuts() {
    var all = new ArrayList<>(listing.shortcuts(this::open));
    all.add(new Shortcut(Keyboard.ESCAPE, "back", "", stage::back));
    return all;
  }

  /** The hits must keep still under the open game, so a search under way is put off. */
  private void open() {
    behind |= searching.isRunning();
    searching.cancel();
    GameScreen.open(stage, this);
  }

  @Override
  public Optional<Prompt> prompt() {
    return Optional.of(words);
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
    searching.close();
    indexing.closeWith(index);
    found.close();
  }
}
