package org.kibitz.cli;

import java.io.File;
import java.io.PrintStream;
import java.util.Locale;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.SafeText;

/** The one line of progress on a terminal. It appears only once the work has proved long. */
final class ProgressBar {
  private static final long DELAY_NANOS = 700_000_000;
  private static final long INTERVAL_NANOS = 100_000_000;
  private static final int BAR_CELLS = 24;
  private static final int TITLE_CELLS = 30;

  /** Older consoles of Windows know no sequence that clears a line, so spaces do it. */
  private static final int LINE_CELLS = 74;

  private final PrintStream err;
  private final boolean enabled;
  private volatile boolean shown;
  private long due = System.nanoTime() + DELAY_NANOS;

  ProgressBar(PrintStream err, boolean enabled) {
    this.err = err;
    this.enabled = enabled;
  }

  Progress start(String title) {
    if (!enabled) {
      return Progress.NONE;
    }
    String text = SafeText.line(title);
    String tail =
        TextWidth.fit(text.substring(text.lastIndexOf(File.separatorChar) + 1), TITLE_CELLS);
    long started = System.nanoTime();
    return (done, total) -> draw(tail, started, done, total);
  }

  private synchronized void draw(String title, long started, long done, long total) {
    long now = System.nanoTime();
    if (now - due < 0 || done <= 0 || total <= 0) {
      return;
    }
    due = now + INTERVAL_NANOS;
    double part = Math.min(1, (double) done / total);
    int filled = (int) (part * BAR_CELLS);
    long left = Math.round((now - started) * (1 - part) / part / 1e9);
    String bar = "█".repeat(filled) + "░".repeat(BAR_CELLS - filled);
    String line =
        String.format(
            Locale.ROOT,
            "%s %s %3d%% %d:%02d left",
            title,
            bar,
            (int) (100 * part),
            left / 60,
            left % 60);
    err.print("\r" + line + TextWidth.padding(line, LINE_CELLS));
    shown = true;
  }

  void erase() {
    if (shown) {
      shown = false;
      err.print("\r" + " ".repeat(LINE_CELLS) + "\r");
    }
  }
}
