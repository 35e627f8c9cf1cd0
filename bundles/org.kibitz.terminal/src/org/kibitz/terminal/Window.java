package org.kibitz.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;

/** The process's terminal, taken over whole. It is given back on closing, or on a signal. */
final class Window implements Closeable {
  /** For a serial line, which reports no size. */
  private static final Size USUAL_SIZE = Size.of(80, 24);

  /** The exit statuses that shells give to those two signals. */
  private static final int TERMINATED = 143;

  private static final int HUNG_UP = 129;

  private final Terminal terminal;
  private final Display display;
  private boolean closed;

  private Window(Terminal terminal) {
    this.terminal = terminal;
    this.display = new Display(terminal, true);
  }

  /** Takes over the terminal, or fails if standard input or output is something else. */
  static Window open() throws IOException {
    var window = new Window(terminal());
    // A shutdown hook would race with JLine's own, which closes the streams.
    Signals.register("TERM", () -> window.exit(TERMINATED));
    Signals.register("HUP", () -> window.exit(HUNG_UP));
    window.takeOver();
    return window;
  }

  private static Terminal terminal() throws IOException {
    String advice = "the viewer needs a terminal; list and show print plain text";
    System.setProperty(TerminalBuilder.PROP_DISABLE_ALTERNATE_CHARSET, "true");
    try {
      // The foreign-function provider takes several times as long to start as these.
      Terminal terminal =
          TerminalBuilder.builder()
              .system(true)
              .systemOutput(TerminalBuilder.SystemOutput.SysOut)
              .ffm(false)
              .dumb(false)
              .graphemeCluster(false)
              .encoding(StandardCharsets.UTF_8)
              .stdinEncoding(StandardCharsets.UTF_8)
              .stdoutEncoding(StandardCharsets.UTF_8)
              .build();
      if (terminal.getStringCapability(Capability.cursor_address) == null) {
        terminal.close();
        throw new IOException(advice);
      }
      return terminal;
    } catch (IllegalStateException e) {
      throw new IOException(advice, e);
    }
  }

  /** Sets the terminal up and has the next frame drawn whole, as is needed after a stop too. */
  synchronized void takeOver() {
    if (closed) {
      return;
    }
    terminal.enterRawMode();
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(raw);
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.keypad_xmit);
    terminal.puts(Capability.cursor_invisible);
    display.clear();
  }

  /** Gives each key to a listener, on another thread. A resize or an interrupt comes as a key. */
  void listen(Consumer<String> keys) {
    terminal.handle(Terminal.Signal.WINCH, _ -> keys.accept(Keyboard.REDRAW));
    terminal.handle(Terminal.Signal.CONT, _ -> keys.accept(Keyboard.REDRAW));
    terminal.handle(Terminal.Signal.INT, _ -> keys.accept(Keyboard.QUIT));
    terminal.handle(Terminal.Signal.QUIT, _ -> keys.accept(Keyboard.QUIT));
    Thread.ofPlatform().daemon().name("keyboard").start(() -> read(keys));
  }

  private void read(Consumer<String> keys) {
    var keyboard = new Keyboard(terminal.reader());
    try {
      for (String key = keyboard.read(); !key.equals(Keyboard.QUIT); key = keyboard.read()) {
        keys.accept(key);
      }
      keys.accept(Keyboard.QUIT);
    } catch (IOException | IllegalStateException closedMeanwhile) {
      keys.accept(Keyboard.QUIT);
    }
  }

  /** How many colours may be used; none if the user has set NO_COLOR. */
  int colours() {
    Integer colours = terminal.getNumericCapability(Capability.max_colors);
    return colours == null || !System.getenv().getOrDefault("NO_COLOR", "").isEmpty() ? 0 : colours;
  }

  /** Shows a frame, which is drawn at the present size. */
  synchronized void show(Looks looks, Consumer<Frame> drawing) {
    if (closed) {
      return;
    }
    Size reported = terminal.getSize();
    Size size = reported.getColumns() > 0 && reported.getRows() > 0 ? reported : USUAL_SIZE;
    var frame = new Frame(size.getColumns(), size.getRows(), looks);
    drawing.accept(frame);
    display.resize(size);
    display.update(frame.lines(), 0);
  }

  private void exit(int status) {
    giveBack();
    System.exit(status);
  }

  private synchronized void giveBack() {
    if (!closed) {
      closed = true;
      terminal.puts(Capability.exit_attribute_mode);
      terminal.puts(Capability.cursor_normal);
      terminal.puts(Capability.keypad_local);
      terminal.puts(Capability.exit_ca_mode);
      terminal.flush();
    }
  }

  @Override
  public void close() throws IOException {
    giveBack();
    terminal.close();
  }
}
