package org.kibitz.terminal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.GameFile;

/** A file's table of games, which can be used while it fills. */
final class FileScreen implements Screen {
  private final Stage stage;
  private final Path path;
  private final Errand reading;
  private @Nullable GameFile file;
  private @Nullable GamesTable table;
  private String shortfall = "";

  FileScreen(Stage stage, Library library, Path path) {
    this.stage = stage;
    this.path = path;
    this.reading = new Errand(stage);
    reading.start(
        progress -> library.kinds().open(path, library.options(), progress),
        this::scan,
        failure -> stage.abandon(this, failure));
  }

  private void scan(GameFile opened) {
    file = opened;
    table = new GamesTable(stage, opened);
    reading.start(
        progress -> {
          opened.scan(opened.kind().columns(), progress);
          return "";
        },
        nothing -> {},
        failure -> {
          if (opened.table().size() == 0) {
            stage.abandon(this, failure);
          } else {
            shortfall = " · cut short";
            stage.report(failure);
          }
        });
  }

  @Override
  public void draw(Frame frame) {
    String name = String.valueOf(path.getFileName());
    GamesTable games = table;
    if (games == null) {
      frame.bar(name, "opening " + reading.percent() + "%");
    } else {
      String state = reading.isRunning() ? " · " + reading.percent() + "% read" : shortfall;
      frame.bar(name, games.count() + state);
      games.draw(frame);
    }
  }

  @Override
  public List<Shortcut> shortcuts() {
    GamesTable games = table;
    return games == null ? List.of() : games.shortcuts();
  }

  @Override
  public Optional<Prompt> prompt() {
    GamesTable games = table;
    return games == null ? Optional.empty() : games.prompt();
  }

  @Override
  public void close() throws IOException {
    reading.close();
    GamesTable games = table;
    GameFile opened = file;
    if (games != null && opened != null) {
      games.close();
      opened.close();
    }
  }
}
