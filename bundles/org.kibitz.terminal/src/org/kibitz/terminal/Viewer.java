package org.kibitz.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.ReadOptions;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.Settings;
import org.kibitz.presentation.Theme;

/** The full-screen viewer of a file or a folder. */
public final class Viewer {
  private final GameKinds kinds;
  private final ReadOptions options;

  /** A viewer that reads files of these kinds in this way. */
  public Viewer(GameKinds kinds, ReadOptions options) {
    this.kinds = kinds;
    this.options = options;
  }

  /**
   * Takes over the process's terminal until the user quits.
   *
   * @throws IOException if there is no terminal, or nothing to show
   */
  public void show(Path path) throws IOException {
    Stage stage = stage(path);
    Settings settings = settings(stage);
    try (Window window = Window.open()) {
      var palette = new Palette(settings.theme() != Theme.LIGHT, settings.board());
      var looks = new Looks(palette, window.colours());
      window.listen(key ->
          stage.post(key.equals(Keyboard.REDRAW) ? window::takeOver : () -> stage.press(key)));
      while (stage.isOpen()) {
        window.show(looks, stage::draw);
        stage.await();
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      stage.quit();
    }
  }

  /** The first screen, which starts reading at once. */
  Stage stage(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    var stage = new Stage();
    var library = new Library(kinds, options, new Catalogue(stage, kinds, options, path));
    stage.keep(library.catalogue());
    Runnable find = () -> stage.reopen(FindScreen.class, () -> new FindScreen(stage, library));
    stage.offer(new Shortcut(Keyboard.FIND, "find", "Find games by words and more", find));
    stage.open(
        Files.isDirectory(path)
            ? new FolderScreen(stage, library, path)
            : new FileScreen(stage, library, path));
    return stage;
  }

  private static Settings settings(Stage stage) {
    try {
      return Settings.load(Settings.file());
    } catch (IOException e) {
      stage.report(e);
      return Settings.DEFAULT;
    }
  }
}
