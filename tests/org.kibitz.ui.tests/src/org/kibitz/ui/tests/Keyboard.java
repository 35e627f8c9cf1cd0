package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;

/** Gives the X server real input. SWT can post events too, but on GTK many never arrive. */
final class Keyboard {
  private static final Display DISPLAY = Display.getDefault();

  /** Two clicks closer than this would count as a double click. */
  private static final long CLICK_GAP_NANOS = 450_000_000;

  /** JFace's names of keys, and X's. */
  private static final Map<String, String> KEYS =
      Map.ofEntries(
          Map.entry("ARROW_LEFT", "Left"),
          Map.entry("ARROW_RIGHT", "Right"),
          Map.entry("ARROW_UP", "Up"),
          Map.entry("ARROW_DOWN", "Down"),
          Map.entry("PAGE_UP", "Prior"),
          Map.entry("PAGE_DOWN", "Next"),
          Map.entry("HOME", "Home"),
          Map.entry("END", "End"),
          Map.entry("CR", "Return"),
          Map.entry("ESC", "Escape"),
          Map.entry("TAB", "Tab"),
          Map.entry("BS", "BackSpace"),
          Map.entry("DEL", "Delete"));

  private static long lastClick = System.nanoTime() - CLICK_GAP_NANOS;

  private Keyboard() {}

  static void press(String stroke) {
    var keys =
        Stream.of(stroke.split("\\+"))
            .map(key ->
                KEYS.getOrDefault(key, key.matches("F\\d+") ? key : key.toLowerCase(Locale.ROOT)));
    xdotool("key", keys.collect(Collectors.joining("+")));
    pause();
  }

  static void click(Point place) {
    LockSupport.parkNanos(lastClick + CLICK_GAP_NANOS - System.nanoTime());
    xdotool("mousemove", "" + place.x, "" + place.y, "sleep", "0.05", "click", "1");
    pause();
    lastClick = System.nanoTime();
  }

  static void drag(Point from, Point to) {
    int steps = 20;
    for (int step = 0; step <= steps; step++) {
      int x = from.x + (to.x - from.x) * step * step / (steps * steps);
      int y = from.y + (to.y - from.y) * step * step / (steps * steps);
      xdotool("mousemove", "" + x, "" + y, "sleep", "0.05");
      pause();
      if (step == 0) {
        xdotool("mousedown", "1");
      }
    }
    xdotool("sleep", "0.3", "mouseup", "1");
  }

  /** Without a window manager, the keyboard does not come back when another window closes. */
  static void focusWorkbench() {
    xdotool("search", "--onlyvisible", "--name", "^Kibitz", "windowfocus");
    User.await(true, () -> DISPLAY.getFocusControl() != null);
  }

  static void xdotool(String... arguments) {
    List<String> command =
        Stream.concat(Stream.of("timeout", "60", "xdotool"), Stream.of(arguments)).toList();
    try {
      assertEquals(0, new ProcessBuilder(command).start().waitFor(), command.toString());
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void pause() {
    LockSupport.parkNanos(15_000_000);
    // Asking where the pointer is makes a round trip, after which the event is in the queue.
    DISPLAY.syncExec(DISPLAY::getCursorLocation);
    DISPLAY.syncExec(() -> {});
  }
}
