package org.kibitz.terminal;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.io.FileProblem;
import org.kibitz.notation.table.Column;
import org.kibitz.notation.table.Filter;
import org.kibitz.presentation.ShownRows;

/** The game files at any depth of a folder. */
final class FolderScreen implements Screen {
  private static final Column NAME = Column.text("name", "File", 0);
  private static final Column KIND = Column.text("kind", "Game", 0);
  private static final Column SIZE = Column.number("size", "Size", 0);
  private static final Column CHANGED = Column.text("changed", "Changed", 0);
  private static final long KILOBYTE = 1000;

  private final Stage stage;
  private final Library library;
  private final Path folder;
  private final Errand walk;
  private final Listing listing = new Listing(List.of(NAME, KIND, SIZE, CHANGED), this::cell);
  private List<Path> all = List.of();
  private List<Path> files = List.of();
  private String wanted = "";
  private Optional<Prompt> typing = Optional.empty();

  FolderScreen(Stage stage, Library library, Path folder) {
    this.stage = stage;
    this.library = library;
    this.folder = folder;
    this.walk = new Errand(stage);
    walk.start(
        _ -> library.kinds().files(folder, e -> stage.post(() -> stage.report(e))), this::found);
  }

  private void found(List<Path> paths) {
    all = paths;
    narrow(wanted);
    if (all.isEmpty()) {
      stage.abandon(this, new FileProblem(folder, "no game files in this folder"));
    }
  }

  private void narrow(String words) {
    wanted = words;
    Predicate<String> test = Filter.player().test().apply(words);
    files = all.stream().filter(path -> test.test(folder.relativize(path).toString())).toList();
    listing.resize(files.size());
    listing.select(0);
  }

  private String cell(int index, Column column) {
    Path path = files.get(index);
    if (column.equals(NAME)) {
      return folder.relativize(path).toString();
    }
    if (column.equals(KIND)) {
      return library.kinds().of(path).map(GameKind::id).orElse("");
    }
    File file = path.toFile();
    if (!file.exists()) {
      return column.equals(SIZE) ? "" : "deleted";
    }
    if (column.equals(SIZE)) {
      return String.format(Locale.ROOT, "%,d kB", Math.ceilDiv(file.length(), KILOBYTE));
    }
    Instant changed = Instant.ofEpochMilli(file.lastModified());
    return LocalDate.ofInstant(changed, ZoneId.systemDefault()).toString();
  }

  @Override
  public void draw(Frame frame) {
    String count = ShownRows.describe(files.size(), all.size(), "file");
    frame.bar(folder.toString(), walk.isRunning() ? "looking for files" : count);
    listing.draw(frame, Column::heading);
    typing.ifPresentOrElse(
        prompt -> prompt.draw(frame, frame.statusRow()),
        () ->
            frame.status(wanted.isEmpty() ? "" : "Name: " + wanted, listing.place(), Looks.PLAIN));
  }

  @Override
  public List<Shortcut> shortcuts() {
    if (typing.isPresent()) {
      return Prompt.endings(() -> typing = Optional.empty(), this::clear);
    }
    var keys = new ArrayList<>(listing.shortcuts(this::open));
    keys.add(
        new Shortcut(
            "/",
            "name",
            "Filter by name",
            () -> typing = Optional.of(new Prompt("Name", wanted, this::narrow))));
    keys.add(new Shortcut("c", wanted.isEmpty() ? "" : "clear", "Clear the filter", this::clear));
    return keys;
  }

  private void open() {
    stage.open(new FileScreen(stage, library, files.get(listing.selected())));
  }

  private void clear() {
    typing = Optional.empty();
    narrow("");
  }

  @Override
  public Optional<Prompt> prompt() {
    return typing;
  }

  @Override
  public void close() {
    walk.close();
  }
}
