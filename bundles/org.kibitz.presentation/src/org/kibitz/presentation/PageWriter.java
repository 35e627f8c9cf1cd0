package org.kibitz.presentation;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.ForkJoinTask;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.io.Progress;

/**
 * Writes games as one printable page, which needs no other file and runs no script. Figures may
 * hold analysis, so several games are set at once.
 */
final class PageWriter implements GameWriter {
  /** Games that may be waiting to be written, for each core. */
  private static final int BACKLOG = 8;

  private final Writer out;
  private final Progress progress;
  private final int cores = Runtime.getRuntime().availableProcessors();
  private final Deque<ForkJoinTask<String>> pending = new ArrayDeque<>();
  private boolean begun;

  PageWriter(Writer out, Progress progress) {
    this.out = out;
    this.progress = progress;
  }

  @Override
  public void write(Game game) throws IOException {
    if (!begun) {
      begun = true;
      begin(game.tags().getOrDefault("Event", "").strip());
    }
    var article = ForkJoinTask.adapt(() -> Article.of(game, progress));
    pending.add(article.fork());
    while (pending.size() > BACKLOG * cores) {
      out.write(pending.remove().join());
    }
  }

  private void begin(String event) throws IOException {
    String title = event.isEmpty() || event.equals("?") ? "Games" : event;
    out.write(
        """
        <!DOCTYPE html>
        <html>
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body>
        <main>
        """
            .formatted(SafeText.markup(title), style()));
  }

  private static String style() throws IOException {
    var inks = new StringJoiner(" ", ":root { ", " }\n");
    for (Ink ink : List.of(Ink.TEXT, Ink.DIM, Ink.RED, Ink.BAD, Ink.RULE)) {
      inks.add("--" + ink.name().toLowerCase(Locale.ROOT) + ": " + Palette.PRINT.hex(ink) + ";");
    }
    try (InputStream sheet = PageWriter.class.getResourceAsStream("page.css")) {
      return inks + new String(sheet.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Override
  public void finish() throws IOException {
    while (!pending.isEmpty()) {
      out.write(pending.remove().join());
    }
    out.write("</main>\n</body>\n</html>\n");
  }
}
