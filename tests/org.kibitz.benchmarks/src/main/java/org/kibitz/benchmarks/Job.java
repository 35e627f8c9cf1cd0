package org.kibitz.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Features that are timed together, on a small input, on the usual size and on ten times that.
 *
 * @param unit what a size counts
 * @param shown how the table writes a size
 */
record Job(String unit, int small, int usual, IntFunction<String> shown, Trial<Integer> trial) {
  private static final int SMALL_FILE = 100;
  private static final int SMALL_FOLDER = 10;
  private static final int USUAL_FOLDER = 1000;

  /** Gives a figure for each feature, by its name in the table. The home is a fresh one. */
  interface Trial<T> {
    Map<String, Figure> time(T input, Home home) throws Exception;
  }

  static Job counting(String unit, int small, int usual, Trial<Integer> trial) {
    return new Job(unit, small, usual, "%,d"::formatted, trial);
  }

  /** On one file, of usually so many games. */
  static Job onFile(Format format, int usual, Trial<Input> trial) {
    return counting(
        format.games(),
        Math.min(SMALL_FILE, usual / 10),
        usual,
        (games, home) -> trial.time(Inputs.file(format, games), home));
  }

  /** On a collection of small files. */
  static Job onFolder(Format format, Trial<Input> trial) {
    return counting(
        "files of ten " + format.games(),
        SMALL_FOLDER,
        USUAL_FOLDER,
        (files, home) -> trial.time(Inputs.folder(format, files), home));
  }

  /** The inputs on which each way of browsing is timed. */
  static List<Job> browsing(Trial<Input> trial) {
    return List.of(
        onFile(Format.PDN, 100_000, trial),
        onFile(Format.PBN, 100_000, trial),
        onFile(Format.SHORT_PDN, 1_000_000, trial),
        onFolder(Format.PDN, trial));
  }

  /** The three sizes, with the usual one scaled. */
  List<Integer> sizes(double scale) {
    int scaled = Math.max(small, (int) Math.round(usual * scale));
    return List.of(small, scaled, 10 * scaled);
  }
}
