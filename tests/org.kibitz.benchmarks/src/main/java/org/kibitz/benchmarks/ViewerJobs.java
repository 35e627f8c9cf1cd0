package org.kibitz.benchmarks;

import static org.kibitz.benchmarks.RandomGames.LAST_PLAYER;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Times the terminal viewer from outside: from a key until the screen shows its answer. */
final class ViewerJobs {
  private static final String RIGHT = "\u001b[C";
  private static final String HOME = "\u001b[H";
  private static final String END = "\u001b[F";
  private static final String FIND = "\u0006";
  private static final int FIRST_ROW = 2;
  private static final int SORTS = 3;
  private static final int STEPS = 4;
  private static final int SETTLING_MILLIS = 100;

  private final Pty viewer;
  private final Map<String, Figure> figures = new LinkedHashMap<>();

  private ViewerJobs(Pty viewer) {
    this.viewer = viewer;
  }

  static List<Job> all() {
    var jobs = new ArrayList<>(Job.browsing(ViewerJobs::time));
    jobs.add(Job.onFolder(Format.PBN, ViewerJobs::time));
    return jobs;
  }

  /** Each key builds on the one before, so a failure ends the figures. */
  private static Map<String, Figure> time(Input input, Home home)
      throws IOException, InterruptedException {
    try (var viewer = new Pty(home.kibitz("view", input.path()))) {
      var jobs = new ViewerJobs(viewer);
      try {
        jobs.browse(input);
      } catch (IOException e) {
        System.err.println("The viewer failed on " + input.path() + ": " + e.getMessage());
        jobs.figures.put("The remaining keys", Figure.FAILED);
      }
      return jobs.figures;
    }
  }

  private void browse(Input input) throws IOException, InterruptedException {
    double first = viewer.start(shows(" 1 of "));
    add("First screen", List.of(first));
    if (input.files() == 1) {
      file(input, first);
    } else {
      folder(input);
    }
  }

  private void file(Input input, double first) throws IOException, InterruptedException {
    String all = "%,d games".formatted(input.games());
    Predicate<List<String>> read = lines -> lines.getFirst().strip().endsWith("  " + all);
    add("Read the whole file", List.of(first + viewer.press("", read)));
    jumpToEnd(input.games());
    add("Filter by player", List.of(viewer.press("/" + LAST_PLAYER + "\r", shows(" 1 of " + all))));
    viewer.press("c", read);
    viewer.press(HOME, shows(" 1 of "));
    add("Sort by the next column", repeat("s", SORTS, ViewerJobs::firstNumbers));
    add("Open a game", List.of(viewer.press("\r", shows("← →"))));
    add("Step", repeat(RIGHT, STEPS, lines -> lines));
    if (input.format().isBridge()) {
      add("Double dummy", List.of(viewer.press("d", shows("Par "))));
    }
  }

  private void folder(Input input) throws IOException, InterruptedException {
    jumpToEnd(input.files());
    add("Open a file", List.of(viewer.press("\r", shows(LAST_PLAYER))));
    viewer.press(FIND, shows("Find:"));
    Predicate<List<String>> hit = lines -> lines.get(FIRST_ROW).contains(LAST_PLAYER);
    add("Find the last game, with indexing", List.of(viewer.press(LAST_PLAYER, hit)));
    if (!input.format().isBridge()) {
      explore(input);
    }
  }

  private void explore(Input input) throws IOException, InterruptedException {
    viewer.press("\r", shows("← →"));
    String all = "%,d games".formatted(input.games());
    Predicate<List<String>> whole = lines -> lines.getFirst().strip().endsWith(all);
    add("Explore, with the rest of the indexing", List.of(viewer.press(HOME + "x", whole)));
    Predicate<List<String>> fewer = whole.and(lines -> lines.getFirst().contains("-"));
    add("Play a move in the explorer", List.of(viewer.press(RIGHT, fewer)));
  }

  private void jumpToEnd(int rows) throws IOException, InterruptedException {
    add("Jump to the end", List.of(viewer.press(END, shows("%,d of %<,d".formatted(rows)))));
  }

  /** Presses a key several times, and waits each time until a part of the screen is another. */
  private List<Double> repeat(String key, int times, Function<List<String>, Object> part)
      throws IOException, InterruptedException {
    var seconds = new ArrayList<Double>();
    for (int time = 0; time < times; time++) {
      Thread.sleep(SETTLING_MILLIS);
      Object before = part.apply(viewer.lines());
      seconds.add(viewer.press(key, lines -> !before.equals(part.apply(lines))));
    }
    return seconds;
  }

  /** The numbers of the first few games; the other columns may move before the rows do. */
  private static Object firstNumbers(List<String> lines) {
    return lines.stream().skip(FIRST_ROW).limit(5).map(row -> row.strip().split(" ")[0]).toList();
  }

  private static Predicate<List<String>> shows(String text) {
    return lines -> lines.stream().anyMatch(line -> line.contains(text));
  }

  private void add(String feature, List<Double> seconds) throws IOException {
    figures.put(feature, Figure.median(seconds, viewer.process()));
  }
}
