package org.kibitz.benchmarks;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_3;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the built workbench from outside: from a real key or click until the pixels change. The
 * argument is the number of games, a million by default. It needs an X display of at least 1400 by
 * 950 without a window manager, where the window opens at the top left with its usual layout.
 */
public final class WorkbenchBenchmark {
  private static final Rectangle PIECES = new Rectangle(380, 120, 380, 1);
  private static final Rectangle STATUS = new Rectangle(480, 520, 170, 18);
  private static final Rectangle PLAYERS = new Rectangle(880, 92, 300, 18);
  private static final Rectangle ROWS = new Rectangle(270, 706, 240, 60);
  private static final Rectangle COUNT = new Rectangle(1130, 618, 215, 20);
  private static final int HEADINGS_Y = 665;
  private static final int[] HEADINGS_X = {420, 545, 940, 1100};
  private static final int DARK_SQUARE = 0xFF7C93A6;
  private static final int LAUNCHES = 3;

  private final Screen screen;
  private final Path home;

  private WorkbenchBenchmark(Screen screen, Path home) {
    this.screen = screen;
    this.home = home;
  }

  public static void main(String[] args) throws Exception {
    int games = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
    Path home = Files.createTempDirectory("kibitz-benchmark");
    try {
      Path folder = Files.createDirectory(home.resolve("games"));
      Files.copy(Inputs.file(Format.PDN, 100).path(), folder.resolve("a.pdn"));
      Files.copy(Inputs.file(Format.PDN, games).path(), folder.resolve("b.pdn"));
      System.out.printf("%,d games, %,d MB%n", games, Files.size(folder.resolve("b.pdn")) >> 20);
      new WorkbenchBenchmark(new Screen(), home).run(folder);
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      try (Stream<Path> files = Files.walk(home)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void run(Path folder) throws IOException, InterruptedException {
    screen.point(120, 800);
    var launches = new ArrayList<Double>();
    Process kibitz = launch(launches, folder);
    report("First launch until a game shows", launches);
    launches.clear();
    for (int round = 0; round < LAUNCHES; round++) {
      quit(kibitz);
      kibitz = launch(launches, folder);
    }
    report("Later launches", launches);
    timeReading();
    timeTable();
    timeSteps();
    Files.readAllLines(Path.of("/proc/" + kibitz.pid() + "/status")).stream()
        .filter(line -> line.startsWith("VmHWM"))
        .map(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
        .forEach(
            megabytes -> System.out.printf("%-40s %6d MB%n", "Peak resident memory", megabytes));
    quit(kibitz);
  }

  private Process launch(List<Double> times, Path folder) throws IOException {
    var command =
        new ProcessBuilder(
            System.getProperty("kibitz.command"),
            folder.toString(),
            folder.resolve("a.pdn").toString());
    for (String kind : List.of("CACHE", "CONFIG", "DATA")) {
      command.environment().put("XDG_" + kind + "_HOME", home.resolve(kind).toString());
    }
    Process kibitz = command.inheritIO().start();
    times.add(
        screen.until(
            PIECES, () -> {}, line -> IntStream.of(line).anyMatch(pixel -> pixel == DARK_SQUARE)));
    screen.pause(3000);
    return kibitz;
  }

  private void quit(Process kibitz) throws InterruptedException {
    screen.press(VK_CONTROL, VK_Q);
    kibitz.waitFor();
    // The start script may go on to prepare the next start.
    screen.pause(5000);
  }

  /** Selects the large file, and keeps turning the board while it is read. */
  private void timeReading() {
    screen.press(VK_CONTROL, VK_1);
    screen.pause(500);
    long start = System.nanoTime();
    report(
        "Select the file: rows and first game",
        List.of(screen.untilChanged(PLAYERS, () -> screen.press(VK_DOWN))));
    screen.press(VK_CONTROL, VK_3);
    var answers = new ArrayList<Double>();
    int[] count;
    do {
      count = screen.pixels(COUNT);
      for (int turn = 0; turn < 4; turn++) {
        screen.pause(100);
        answers.add(screen.untilChanged(PIECES, () -> screen.press(VK_F)));
      }
    } while (!Arrays.equals(count, screen.pixels(COUNT)));
    report("Read the whole file, at most", List.of((System.nanoTime() - start) / 1e6));
    report("Answer a key meanwhile", answers);
  }

  private void timeTable() {
    var filters = new ArrayList<Double>();
    for (int letter : new int[] {VK_Q, VK_F, VK_L, VK_A}) {
      screen.press(VK_CONTROL, VK_L);
      screen.pause(500);
      filters.add(screen.untilChanged(COUNT, () -> screen.press(letter)));
      screen.pause(500);
      screen.press(VK_ESCAPE);
      screen.untilStill(ROWS);
    }
    report("Filter by player", filters);
    var sorts = new ArrayList<Double>();
    for (int x : HEADINGS_X) {
      screen.point(x, HEADINGS_Y);
      for (int direction = 0; direction < 2; direction++) {
        screen.untilStill(ROWS);
        sorts.add(screen.untilChanged(ROWS, screen::click));
      }
    }
    report("Sort by a heading", sorts);
  }

  private void timeSteps() {
    screen.press(VK_CONTROL, VK_3);
    var steps = new ArrayList<Double>();
    for (int step = 0; step < 40; step++) {
      screen.pause(150);
      steps.add(screen.untilChanged(STATUS, () -> screen.press(VK_RIGHT)));
    }
    report("Step one move", steps);
  }

  private static void report(String what, List<Double> millis) {
    List<Double> sorted = millis.stream().sorted().toList();
    String spread =
        sorted.size() == 1
            ? ""
            : " median of %d, worst %.0f".formatted(sorted.size(), sorted.getLast());
    System.out.printf("%-40s %6.0f ms%s%n", what, sorted.get(sorted.size() / 2), spread);
  }
}
