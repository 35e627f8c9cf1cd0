package org.kibitz.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;

/** Posts input to the window system, and waits until the application has had it. */
final class Keyboard {
  private static final Display DISPLAY = Display.getDefault();

  /** Two clicks closer than this would count as a double click. */
  private static final long CLICK_GAP_NANOS = 450_000_000;

  private static long lastClick = System.nanoTime() - CLICK_GAP_NANOS;

  private Keyboard() {}

  static void key(int code, boolean down) {
    var event = new Event();
    event.type = down ? SWT.KeyDown : SWT.KeyUp;
    event.keyCode = code;
    event.character = code < Character.MAX_VALUE ? (char) code : 0;
    post(event);
  }

  /** SWT can post a click too, but on GTK many controls never hear it. */
  static void click(Point place) {
    LockSupport.parkNanos(lastClick + CLICK_GAP_NANOS - System.nanoTime());
    xdotool("mousemove", "" + place.x, "" + place.y, "sleep", "0.05", "click", "1");
    pause();
    lastClick = System.nanoTime();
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

  private static void post(Event event) {
    DISPLAY.syncExec(() -> DISPLAY.post(event));
    pause();
  }

  private static void pause() {
    LockSupport.parkNanos(15_000_000);
    // Asking where the pointer is makes a round trip, after which the event is in the queue.
    DISPLAY.syncExec(DISPLAY::getCursorLocation);
    DISPLAY.syncExec(() -> {});
  }
}
