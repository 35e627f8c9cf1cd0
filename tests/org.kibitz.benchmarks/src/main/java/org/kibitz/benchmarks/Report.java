package org.kibitz.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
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
   */
  static void rows(String face, Job job, List<Integer> sizes, List<Map<String, Figure>> figures) {
    List<String> counts = sizes.stream().map(size -> bold(job.shown().apply(size))).toList();
    row(face, bold(job.unit()), String.join(" | ", counts), "", "");
    for (String feature : figures.getLast().keySet()) {
      List<Figure> three = figures.stream().map(of -> of.get(feature)).toList();
      row(
          "",
          feature,
          cells(three, figure -> time(figure.seconds()), " | "),
          "%.1f".formatted(three.get(2).seconds() / three.get(1).seconds()),
          three.getLast().megabytes() == 0 ? NONE : cells(three, f -> "" + f.megabytes(), " / "));
    }
  }

  private static String cells(List<Figure> figures, Function<Figure, String> text, String gap) {
    return figures.stream()
        .map(figure -> figure == null ? NONE : text.apply(figure))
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
