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
import org.eclipse.jdt.annotation.Nullable;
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
  private String heading = "";

  /** The latest game, which is set once the next is known. */
  private @Nullable Game held;

  PageWriter(Writer out, Progress progress) {
    this.out = out;
    this.progress = progress;
  }

  @Override
  public void write(Game game) throws IOException {
    Game before = held;
    if (before == null) {
      begin(event(game));
    } else {
      set(before, occasion(before).equals(occasion(game)));
    }
    held = game;
  }

  private static String event(Game game) {
    String event = game.tags().getOrDefault("Event", "").strip();
    return event.equals("?") ? "" : event;
  }

  /** The caption that names a game's event, or nothing. */
  private static String occasion(Game game) {
    String event = event(game);
    var named = game.captions().stream().filter(line -> !event.isEmpty() && line.startsWith(event));
    return named.findFirst().orElse("");
  }

  /** An occasion that games in a row share is written once, as their heading. */
  private void set(Game game, boolean sharedWithNext) throws IOException {
    String own = occasion(game);
    String above = sharedWithNext || own.equals(heading) ? own : "";
    String start =
        above.equals(heading)
            ? ""
            : above.isEmpty() ? "<hr>\n" : "<h1>" + SafeText.markup(above) + "</h1>\n";
    heading = above;
    pending.add(ForkJoinTask.adapt(() -> start + Article.of(game, above, progress)).fork());
    int most = isHeapHalfFull() ? 0 : BACKLOG * cores;
    while (pending.size() > most) {
      out.write(pending.remove().join());
    }
  }

  /** A game may hold megabytes of commentary, so a count alone does not bound the backlog. */
  private static boolean isHeapHalfFull() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
  }

  private void begin(String event) throws IOException {
    String title = event.isEmpty() ? "Games" : event;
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
    Game last = held;
    if (last != null) {
      set(last, false);
    }
    while (!pending.isEmpty()) {
      out.write(pending.remove().join());
    }
    out.write("</main>\n</body>\n</html>\n");
  }
}
