package org.kibitz.terminal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.io.FileProblem;

/** A file's table of games, which can be used while it fills, and is read again if it changes. */
final class FileScreen implements Screen {
  private final Stage stage;
  private final Library library;
  private final Path path;
  private final Errand reading;
  private Watch watch;
  private Optional<GameFile> file = Optional.empty();

  /** While no file is open it is not shown, and only keeps the user's filters and place. */
  private Optional<GamesTable> table = Optional.empty();

  private boolean readBefore;
  private String trouble = "";

  FileScreen(Stage stage, Library library, Path path) {
    this.stage = stage;
    this.library = library;
    this.path = path;
    this.reading = new Errand(stage);
    this.watch = new Watch(path);
    open();
  }

  private void open() {
    reading.start(
        progress -> library.kinds().open(path, library.options(), progress),
        this::scan,
        this::fail);
  }

  private void scan(GameFile opened) {
    var games = new GamesTable(stage, library, opened);
    table.ifPresent(games::succeed);
    table = Optional.of(games);
    file = Optional.of(opened);
    reading.start(
        progress -> {
          opened.scan(opened.kind().columns(), progress);
          return opened;
        },
        _ -> {},
        this::fail);
  }

  private void fail(IOException failure) {
    trouble = FileProblem.describe(failure);
    if (file.filter(opened -> opened.table().size() > 0).isPresent()) {
      stage.report(failure);
    } else if (readBefore) {
      closeFile();
    } else {
      stage.abandon(this, failure);
    }
  }

  private void readAgain() {
    closeFile();
    watch = new Watch(path);
    readBefore = true;
    trouble = "";
    open();
    stage.say("The file has changed.");
  }

  private Optional<GamesTable> shown() {
    return file.isPresent() ? table : Optional.empty();
  }

  @Override
  public void draw(Frame frame) {
    // What is being typed must not turn into commands.
    if (prompt().isEmpty() && watch.hasChanged()) {
      readAgain();
    }
    String name = String.valueOf(path.getFileName());
    if (shown().isEmpty()) {
      frame.bar(name, reading.isRunning() ? "opening " + reading.percent() + "%" : "no games");
      frame.paragraph(trouble);
      return;
    }
    String shortfall = trouble.isEmpty() ? "" : " · cut short";
    String state = reading.isRunning() ? " · " + reading.percent() + "% read" : shortfall;
    frame.bar(name, shown().get().count() + state);
    shown().get().draw(frame);
  }

  @Override
  public List<Shortcut> shortcuts() {
    return shown().map(GamesTable::shortcuts).orElse(List.of());
  }

  @Override
  public Optional<Prompt> prompt() {
    return shown().flatMap(GamesTable::prompt);
  }

  private void closeFile() {
    file.ifPresent(stage::release);
    file = Optional.empty();
  }

  @Override
  public void close() {
    reading.close();
    table.ifPresent(GamesTable::close);
    closeFile();
  }
}
