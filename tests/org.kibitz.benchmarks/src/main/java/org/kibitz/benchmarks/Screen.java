package org.kibitz.benchmarks;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Presses real keys, and times how long the screen takes to answer. */
final class Screen {
  private static final long PATIENCE_NANOS = 180_000_000_000L;

  /** Longer than a double click, so that the next click counts alone. */
  private static final int STILL_MILLIS = 450;

  private final Robot robot;

  Screen() throws AWTException {
    // Reads pixels straight from the X server, which takes under a millisecond.
    System.setProperty("awt.robot.gtk", "false");
    robot = new Robot();
  }

  void press(int... keys) {
    IntStream.of(keys).forEach(robot::keyPress);
    IntStream.of(keys).forEach(robot::keyRelease);
  }

  void type(String letters) {
    letters.chars().map(KeyEvent::getExtendedKeyCodeForChar).forEach(this::press);
  }

  void point(int x, int y) {
    robot.mouseMove(x, y);
  }

  void click() {
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
  }

  void pause(int millis) {
    robot.delay(millis);
  }

  int[] pixels(Rectangle area) {
    return robot
        .createScreenCapture(area)
        .getRGB(0, 0, area.width, area.height, null, 0, area.width);
  }

  /** The seconds from an input until an area looks different. */
  double untilChanged(Rectangle area, Runnable input) {
    int[] before = pixels(area);
    return until(area, input, now -> !Arrays.equals(before, now));
  }

  /** The seconds from an input until an area passes a test. */
  double until(Rectangle area, Runnable input, Predicate<int[]> test) {
    long start = System.nanoTime();
    input.run();
    while (!test.test(pixels(area))) {
      if (System.nanoTime() - start > PATIENCE_NANOS) {
        throw new IllegalStateException("The screen did not answer at " + area);
      }
      // The longer the wait, the less often it looks, so as to take little from what it times.
      robot.delay((int) Math.min(20, 1 + (System.nanoTime() - start) / 50_000_000));
    }
    return Stopwatch.secondsSince(start);
  }

  /** Waits until an area has stayed the same for a while. */
  void untilStill(Rectangle area) {
    int[] before;
    do {
      before = pixels(area);
      pause(STILL_MILLIS);
    } while (!Arrays.equals(before, pixels(area)));
  }
}
