package org.kibitz.ui.verbs;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.FileDialog;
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

/** Writes games and diagrams to files, and games to the clipboard. */
final class Exporting {
  private static final double PNG_PIXELS_WIDE = 1200;

  private Exporting() {}

  /** Exports the selected games if there are several, else all that pass the filters. */
  static void games(Desk desk) {
    GameTab tab = desk.tab().get().orElseThrow();
    GameList games = tab.games().orElseThrow();
    int[] selected = tab.selectedRows();
    ShownRows shown = tab.shown();
    int[] rows =
        selected.length > 1 ? selected : IntStream.range(0, shown.size()).map(shown::row).toArray();
    List<String> formats =
        Export.formats(desk.library().kinds()).stream()
            .filter(format -> Export.holds(format, games.kind()))
            .toList();
    String count = rows.length + (rows.length == 1 ? " game" : " games");
    String title = "Export " + count + (selected.length > 1 ? " selected" : " shown");
    ask(desk, title, "games", formats)
        .ifPresent(
            target ->
                desk.work(
                    title,
                    progress -> {
                      write(games, rows, target, progress);
                      desk.later(() -> desk.say("Wrote " + count + " to " + target.file()));
                    }));
  }

  private static void write(GameList games, int[] rows, Target target, Progress progress)
      throws IOException {
    Export.requireNotAmong(
        target.file(), IntStream.of(rows).mapToObj(games::file).distinct().toList());
    try (var file = new AtomicFile(target.file())) {
      var export =
          new Export(target.format(), new OutputStreamWriter(file.out(), StandardCharsets.UTF_8));
      export.add(games, rows.length, index -> rows[index], progress);
      export.finish();
      file.commit();
    }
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
    Optional<Target> asked = ask(desk, "Save Diagram", "diagram", List.of("png", "svg"));
    if (asked.isEmpty()) {
      return;
    }
    Target target = asked.get();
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

  private record Target(Path file, String format) {}

  /** Asks for a file. Its ending names the format; without one, the chosen type adds its own. */
  private static Optional<Target> ask(Desk desk, String title, String name, List<String> formats) {
    var dialog = new FileDialog(desk.shell(), SWT.SAVE);
    dialog.setText(title);
    dialog.setFileName(name);
    dialog.setFilterNames(
        formats.stream().map(f -> f.toUpperCase(Locale.ROOT)).toArray(String[]::new));
    dialog.setFilterExtensions(formats.stream().map(f -> "*." + f).toArray(String[]::new));
    String typed = dialog.open();
    if (typed == null) {
      return Optional.empty();
    }
    String type = formats.get(Math.clamp(dialog.getFilterIndex(), 0, formats.size() - 1));
    Target target =
        formats.stream()
            .filter(format -> typed.toLowerCase(Locale.ROOT).endsWith("." + format))
            .map(format -> new Target(Path.of(typed), format))
            .findFirst()
            .orElse(new Target(Path.of(typed + "." + type), type));
    // The dialog cannot ask this itself, since it does not know of the added ending.
    String question = Swt.label(target.file().toString()) + " exists. Replace it?";
    boolean free =
        !Files.exists(target.file()) || MessageDialog.openConfirm(desk.shell(), title, question);
    return free ? Optional.of(target) : Optional.empty();
  }
}
