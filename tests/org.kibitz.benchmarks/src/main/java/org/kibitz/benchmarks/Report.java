package org.kibitz.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints figures as one Markdown table. */
final class Report {
  private static final MathContext DIGITS = new MathContext(2);
  private static final String NONE = "–";

  private Report() {}

  static void heading() {
    row("Interface", "Input, and feature", "Small", "Usual", "Ten times", "Growth", "Peak MB");
    System.out.println("|---|---|--:|--:|--:|--:|--:|");
  }

  /**
   * Prints a line for a job's input, and under it one for each feature. Growth is the time at ten
   * times the usual size, divided by the usual time.
   *
   * @return whether every feature has a figure at every size
   */
  static boolean rows(
      String face, Job job, List<Integer> sizes, List<Map<String, Figure>> figures) {
    List<String> counts = sizes.stream().map(size -> bold(job.shown().apply(size))).toList();
    row(face, bold(job.unit()), String.join(" | ", counts), "", "");
    List<String> features = figures.stream().flatMap(of -> of.keySet().stream()).toList();
    boolean complete = !features.isEmpty();
    for (String feature : new LinkedHashSet<>(features)) {
      var three = figures.stream().map(of -> of.getOrDefault(feature, Figure.FAILED)).toList();
      complete &= !three.contains(Figure.FAILED);
      double growth = three.get(2).seconds() / three.get(1).seconds();
      row(
          "",
          feature,
          cells(three, figure -> time(figure.seconds()), " | "),
          Double.isNaN(growth) ? NONE : "%.1f".formatted(growth),
          three.stream().allMatch(figure -> figure.megabytes() == 0)
              ? NONE
              : cells(three, figure -> "" + figure.megabytes(), " / "));
    }
    return complete;
  }

  private static String cells(List<Figure> figures, Function<Figure, String> text, String gap) {
    return figures.stream()
        .map(figure -> figure.equals(Figure.FAILED) ? "failed" : text.apply(figure))
        .collect(Collectors.joining(gap));
  }

  private static String time(double seconds) {
    if (seconds >= 0.995) {
      return "%.1f s".formatted(seconds);
    }
    return new BigDecimal(seconds * 1000).round(DIGITS).toPlainString() + " ms";
  }

  private static String bold(String text) {
    return "**" + text + "**";
  }

  private static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }
}
