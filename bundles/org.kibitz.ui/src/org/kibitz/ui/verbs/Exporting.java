package org.kibitz.ui.verbs;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.program.Program;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameList;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.io.AtomicFile;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Export;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.ShownRows;
import org.kibitz.presentation.Svg;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.widgets.PicturePainter;
import org.kibitz.ui.widgets.Swt;
import org.kibitz.workspace.Jobs;

/** Writes games and diagrams to files, and games to the clipboard. */
final class Exporting {
  private static final double PNG_PIXELS_WIDE = 1200;

  private Exporting() {}

  /**
   * The selected games of the table in use if there are several, else all that pass its filters.
   */
  private record Picked(GameList games, int[] rows, String words) {
    static Picked of(Desk desk) {
      GameTab tab = desk.tab().get().orElseThrow();
      int[] selected = tab.selectedRows();
      ShownRows shown = tab.shown();
      boolean some = selected.length > 1;
      int[] rows = some ? selected : IntStream.range(0, shown.size()).map(shown::row).toArray();
      return new Picked(
          tab.games().orElseThrow(),
          rows,
          Swt.count(rows.length, "game") + (some ? " selected" : " shown"));
    }
  }

  static void games(Desk desk) {
    Picked picked = Picked.of(desk);
    List<String> formats =
        Export.formats(desk.library().kinds()).stream()
            .filter(format -> Export.holds(format, picked.games().kind()))
            .toList();
    String title = "Export " + picked.words();
    SaveTarget.ask(desk, title, " export", formats)
        .ifPresent(target -> start(desk, title, progress -> write(desk, picked, target, progress)));
  }

  /** Saves the games as a page, and opens that in the browser, which prints and makes PDF. */
  static void print(Desk desk) {
    Picked picked = Picked.of(desk);
    String title = "Save " + picked.words() + " as a page to print";
    SaveTarget.ask(desk, title, "", List.of("html"))
        .ifPresent(
            target ->
                start(
                    desk,
                    title,
                    progress -> {
                      write(desk, picked, target, progress);
                      desk.later(() -> browse(desk, target.file()));
                    }));
  }

  /** Keeps the table's tab, since the next preview would close the file that is being read. */
  private static void start(Desk desk, String title, Jobs.Work writing) {
    desk.tab().get().flatMap(GameTab::input).ifPresent(input -> desk.open(input, true));
    desk.work(title, writing);
  }

  private static void browse(Desk desk, Path page) {
    if (!Program.launch(page.toString())) {
      desk.say("No browser opened; open " + page + " in one to print it.");
    }
  }

  private static void write(Desk desk, Picked picked, SaveTarget target, Progress progress)
      throws IOException {
    GameList games = picked.games();
    int[] rows = picked.rows();
    Export.requireNotAmong(
        target.file(), IntStream.of(rows).mapToObj(games::file).distinct().toList());
    try (var file = new AtomicFile(target.file())) {
      var export =
          new Export(target.format(), new OutputStreamWriter(file.out(), StandardCharsets.UTF_8));
      export.add(games, rows.length, index -> rows[index], progress);
      export.finish();
      file.commit();
    }
    desk.later(() -> desk.say("Wrote " + Swt.count(rows.length, "game") + " to " + target.file()));
  }

  static void copy(Desk desk) {
    Desk.Chosen chosen = desk.chosen().get().orElseThrow();
    GameKind kind = chosen.games().kind();
    desk.work(
        "Copy Game",
        progress -> {
          var text = new StringWriter();
          GameWriter writer = kind.writer(kind.endings().getFirst(), text);
          writer.write(chosen.game());
          writer.finish();
          desk.later(
              () -> {
                desk.copy(text.toString());
                desk.say(
                    "Copied the game as " + kind.endings().getFirst().toUpperCase(Locale.ROOT));
              });
        });
  }

  static void diagram(Desk desk) {
    Picture picture = desk.picture().orElseThrow();
    var palette = new Palette(false, desk.look().settings().get().board());
    Optional<SaveTarget> asked =
        SaveTarget.ask(desk, "Save Diagram", " diagram", List.of("png", "svg"));
    if (asked.isEmpty()) {
      return;
    }
    SaveTarget target = asked.get();
    ImageData pixels =
        target.format().equals("png")
            ? PicturePainter.render(
                desk.shell().getDisplay(), picture, palette, PNG_PIXELS_WIDE / picture.width())
            : null;
    desk.work(
        "Save Diagram",
        progress -> {
          AtomicFile.write(
              target.file(),
              pixels == null
                  ? Svg.of(picture, palette).getBytes(StandardCharsets.UTF_8)
                  : png(pixels));
          desk.later(() -> desk.say("Saved the diagram as " + target.file()));
        });
  }

  private static byte[] png(ImageData pixels) {
    var loader = new ImageLoader();
    var bytes = new ByteArrayOutputStream();
    loader.data = new ImageData[] {pixels};
    loader.save(bytes, SWT.IMAGE_PNG);
    return bytes.toByteArray();
  }
}
