package org.kibitz.cli;

import org.kibitz.notation.io.Progress;

/** Progress as a line for each tenth, for a log. */
final class ProgressLines implements Progress {
  private final Console console;
  private long told;

  ProgressLines(Console console) {
    this.console = console;
  }

  @Override
  public void reached(long done, long total) {
    long tenths = total == 0 ? 0 : Math.min(10, 10 * done / total);
    if (tenths > told) {
      told = tenths;
      console.message(10 * tenths + "%");
    }
  }
}
