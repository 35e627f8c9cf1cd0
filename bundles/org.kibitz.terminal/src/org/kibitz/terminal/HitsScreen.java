package org.kibitz.terminal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.kibitz.search.Found;
import org.kibitz.search.Search;

/** The games that reach a position, as a table that can be filtered and sorted. */
final class HitsScreen implements Screen {
  private static final int MAX_LISTED = 100_000;

  private final Stage stage;
  private final Library library;
  private final Inquiry inquiry;
  private Optional<GamesTable> table = Optional.empty();

  HitsScreen(Stage stage, Library library, Search search) {
    this.stage = stage;
    this.library = library;
    this.inquiry = new Inquiry(stage, library.catalogue(), MAX_LISTED, this::show);
    inquiry.ask(search);
  }

  private void show(Found found) {
    Optional<GamesTable> former = table;
    table = found.lists().stream().findFirst().map(hits -> new GamesTable(stage, library, hits));
    former.ifPresent(before -> table.ifPresentOrElse(now -> now.succeed(before), before::close));
  }

  @Override
  public void draw(Frame frame) {
    if (prompt().isEmpty()) {
      inquiry.catchUp();
    }
    Found found = inquiry.found();
    String title = found.listed() < found.count() ? "The first games" : "Games";
    frame.bar(title + " with this position", inquiry.describe());
    table.ifPresent(games -> games.draw(frame));
  }

  @Override
  public List<Shortcut> shortcuts() {
    return table.map(GamesTable::shortcuts).orElse(List.of());
  }

  @Override
  public Optional<Prompt> prompt() {
    return table.flatMap(GamesTable::prompt);
  }

  @Override
  public void covered() {
    inquiry.pause();
  }

  @Override
  public void close() throws IOException {
    table.ifPresent(GamesTable::close);
    inquiry.close();
  }
}
