package org.kibitz.benchmarks;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_3;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_V;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.Palette;

/**
 * Times the workbench from outside: from a real key or click until the pixels change. It needs an X
 * display without a window manager, where the window opens at the top left with its usual layout;
 * the areas below are places in that layout.
 */
final class WorkbenchBenchmark implements Closeable {
  private static final Rectangle TOP_OF_BOARD = new Rectangle(400, 125, 400, 12);
  private static final Rectangle CARDS = new Rectangle(395, 120, 555, 380);
  private static final Rectangle STATUS = new Rectangle(520, 520, 320, 16);
  private static final Rectangle CAPTIONS = new Rectangle(845, 92, 350, 100);
  private static final Rectangle ROWS = new Rectangle(390, 705, 240, 60);
  private static final Rectangle COUNT = new Rectangle(1150, 617, 235, 20);
  private static final Rectangle HITS = new Rectangle(300, 500, 10, 1);
  private static final int HEADINGS_Y = 663;
  private static final int[] HEADINGS_X = {500, 770};

  /** A short game has no more moves. */
  private static final int STEPS = 4;

  /** Keys rather than time, since a busy machine slows the count as it slows them. */
  private static final int KEYS_UNTIL_STILL = 14;

  private static final int SMALL_FILE = 10;
  private static final int SETTLING_MILLIS = 150;
  private static final int AFTER_START_MILLIS = 1500;
  private static final int QUITTING_SECONDS = 60;

  private final Screen screen = new Screen();
  private final Map<String, Figure> figures = new LinkedHashMap<>();
  private final Home home;
  private Process kibitz;

  private WorkbenchBenchmark(Home home) throws AWTException {
    this.home = home;
  }

  static List<Job> jobs() {
    return Job.browsing((input, home) -> {
      try (var workbench = new WorkbenchBenchmark(home)) {
        if (input.files() == 1) {
          workbench.file(input);
        } else {
          workbench.folder(input);
        }
        workbench.quit();
        return workbench.figures;
      }
    });
  }

  /** Starts on a small file, and goes on to the input, which is next to it in the tree. */
  private void file(Input input) throws IOException, InterruptedException {
    Format format = input.format();
    Path folder = Files.createDirectory(home.path().resolve("games"));
    Path small = folder.resolve("a." + format.ending());
    Files.copy(Inputs.file(format, SMALL_FILE).path(), small);
    Files.createSymbolicLink(folder.resolve("b." + format.ending()), input.path());
    launch("Start, in a new workspace", home.kibitz(folder, small));
    read();
    step();
    if (format.isBridge()) {
      values();
    }
    filter();
    sort();
    // Indexing ten million games takes minutes, and the command line's job times it.
    if (!format.isShort()) {
      Files.delete(small);
      find();
    }
  }

  private void folder(Input input) throws IOException, InterruptedException {
    try (var cold = new Home()) {
      Files.delete(cold.cache().resolve("start"));
      launch("The very first start, with the samples", cold.kibitz());
      close();
    }
    Path last;
    try (Stream<Path> files = Files.walk(input.path())) {
      last = files.filter(Files::isRegularFile).max(Path::compareTo).orElseThrow();
    }
    launch("Start, add the folder and show a game", home.kibitz(input.path(), last));
    press(VK_CONTROL, VK_1);
    add("Preview another file", repeat(STEPS, CAPTIONS, VK_UP));
    quit();
    launch("Start again", home.kibitz());
    find();
  }

  private void launch(String feature, ProcessBuilder command) throws IOException {
    Predicate<int[]> board = has(Ink.DARK_SQUARE).or(has(Ink.CLOTH));
    // The keyboard follows the pointer, and the last window must be gone.
    screen.point(HITS.x, HITS.y + 300);
    screen.until(TOP_OF_BOARD, () -> {}, board.negate());
    long start = System.nanoTime();
    kibitz =
        command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    screen.until(TOP_OF_BOARD, () -> {}, board);
    add(feature, List.of(Stopwatch.secondsSince(start)));
    screen.pause(AFTER_START_MILLIS);
  }

  /** Selects the input, and keeps turning the board until the count of games has settled. */
  private void read() throws IOException {
    press(VK_CONTROL, VK_1);
    long start = System.nanoTime();
    double first = screen.untilChanged(CAPTIONS, () -> screen.press(VK_DOWN));
    add("Select the file: rows and first game", List.of(first));
    screen.press(VK_CONTROL, VK_3);
    var answers = new ArrayList<Double>();
    int[] count = screen.pixels(COUNT);
    double read = first;
    int still = 0;
    while (still++ < KEYS_UNTIL_STILL) {
      screen.pause(SETTLING_MILLIS / 2);
      answers.add(screen.untilChanged(TOP_OF_BOARD, () -> screen.press(VK_F)));
      int[] now = screen.pixels(COUNT);
      if (!Arrays.equals(count, now)) {
        read = Stopwatch.secondsSince(start);
        count = now;
        still = 0;
      }
    }
    add("Read the whole file", List.of(read));
    add("The slowest key meanwhile", List.of(Collections.max(answers)));
  }

  private void step() throws IOException {
    var seconds = new ArrayList<Double>();
    for (int key : new int[] {VK_RIGHT, VK_LEFT, VK_RIGHT, VK_LEFT}) {
      seconds.addAll(repeat(STEPS, STATUS, key));
    }
    add("Step", seconds);
  }

  private void values() throws IOException {
    screen.untilStill(CARDS);
    add("Value each opening lead", repeat(1, CARDS, VK_V));
  }

  private void filter() throws IOException {
    var seconds = new ArrayList<Double>();
    for (int letter : new int[] {VK_Q, VK_F, VK_L}) {
      press(VK_CONTROL, VK_L);
      seconds.addAll(repeat(1, COUNT, letter));
      repeat(1, COUNT, VK_ESCAPE);
    }
    add("Filter by player", seconds);
  }

  private void sort() throws IOException {
    var seconds = new ArrayList<Double>();
    for (int x : HEADINGS_X) {
      screen.point(x, HEADINGS_Y);
      for (int direction = 0; direction < 2; direction++) {
        screen.untilStill(ROWS);
        seconds.add(screen.untilChanged(ROWS, screen::click));
      }
    }
    add("Sort by a heading", seconds);
  }

  /** Find shows its white list only when there is a hit. */
  private void find() throws IOException {
    Predicate<int[]> hit = has(Ink.PAPER);
    long start = System.nanoTime();
    screen.until(HITS, () -> screen.press(VK_CONTROL, VK_F), hit.negate());
    screen.type(RandomGames.LAST_PLAYER + "x");
    screen.pause(SETTLING_MILLIS);
    screen.until(HITS, () -> {}, hit.negate());
    screen.until(HITS, () -> screen.press(VK_BACK_SPACE), hit);
    add("Find the last game, with indexing", List.of(Stopwatch.secondsSince(start)));
    var seconds = new ArrayList<Double>();
    for (int round = 0; round < STEPS; round++) {
      screen.until(HITS, () -> screen.type("x"), hit.negate());
      screen.pause(SETTLING_MILLIS);
      seconds.add(screen.until(HITS, () -> screen.press(VK_BACK_SPACE), hit));
    }
    add("Find as you type, while indexing goes on", seconds);
  }

  private static Predicate<int[]> has(Ink ink) {
    int colour = 0xFF00_0000 | Palette.PRINT.rgb(ink);
    return pixels -> IntStream.of(pixels).anyMatch(pixel -> pixel == colour);
  }

  private void press(int... keys) {
    screen.press(keys);
    screen.pause(SETTLING_MILLIS);
  }

  /** Presses a key several times, and waits each time until an area looks different. */
  private List<Double> repeat(int times, Rectangle area, int key) {
    var seconds = new ArrayList<Double>();
    for (int time = 0; time < times; time++) {
      screen.pause(SETTLING_MILLIS);
      seconds.add(screen.untilChanged(area, () -> screen.press(key)));
    }
    return seconds;
  }

  private void add(String feature, List<Double> seconds) throws IOException {
    figures.put(feature, Figure.median(seconds, kibitz.toHandle()));
  }

  private void quit() throws IOException, InterruptedException {
    screen.press(VK_CONTROL, VK_Q);
    if (!kibitz.waitFor(QUITTING_SECONDS, TimeUnit.SECONDS)) {
      throw new IOException("the workbench did not quit");
    }
  }

  @Override
  public void close() {
    if (kibitz != null) {
      kibitz.destroyForcibly().onExit().join();
    }
  }
}
