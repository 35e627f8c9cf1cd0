package org.kibitz.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.io.FileProblem;

/** The stack of screens, and the one queue through which keys and finished work reach them. */
final class Stage {
  /** How often the screen is drawn again while work goes on. */
  private static final int REFRESH_MILLIS = 100;

  /** How often it is drawn otherwise, so that a screen can notice that its file has changed. */
  private static final int IDLE_MILLIS = 1000;

  private final Deque<Screen> screens = new ArrayDeque<>();
  private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
  private final List<Shortcut> everywhere = new ArrayList<>();
  private final List<Closeable> shared = new ArrayList<>();
  private String notice = "";
  private int expected;

  /** Adds a key that works on every screen. */
  void offer(Shortcut shortcut) {
    everywhere.add(shortcut);
  }

  /** Has something that screens share closed after the last of them. */
  void keep(Closeable resource) {
    shared.add(resource);
  }

  void open(Screen screen) {
    screens.stream().findFirst().ifPresent(Screen::covered);
    screens.push(screen);
  }

  /** Closes the top screen. */
  void back() {
    remove(screens.getFirst());
  }

  private void remove(Screen screen) {
    screens.remove(screen);
    release(screen);
    if (screens.isEmpty()) {
      shared.forEach(this::release);
    }
  }

  /** Closes something, and only reports a failure. */
  void release(Closeable resource) {
    try {
      resource.close();
    } catch (IOException e) {
      report(e);
    }
  }

  /** Closes a screen that has nothing to show. If it was the only one, the viewer fails. */
  void abandon(Screen screen, IOException cause) {
    remove(screen);
    if (screens.isEmpty()) {
      throw new UncheckedIOException(cause);
    }
    report(cause);
  }

  void quit() {
    while (isOpen()) {
      back();
    }
  }

  boolean isOpen() {
    return !screens.isEmpty();
  }

  /** Shows a message in the status line until the next key. */
  void say(String message) {
    notice = message;
  }

  void report(IOException failure) {
    say(FileProblem.describe(failure));
  }

  /** Has the thread that draws do something. Any thread may call it. */
  void post(Runnable event) {
    events.add(event);
  }

  /** Notes that work has begun which will end in {@link #deliver}. */
  void expect() {
    expected++;
  }

  /** Posts the end of expected work. */
  void deliver(Runnable outcome) {
    post(() -> {
      expected--;
      outcome.run();
    });
  }

  boolean isBusy() {
    return expected > 0;
  }

  /** Waits until it is time to draw again, and handles all that has happened. */
  void await() throws InterruptedException {
    Runnable event = events.poll(isBusy() ? REFRESH_MILLIS : IDLE_MILLIS, TimeUnit.MILLISECONDS);
    for (; event != null && isOpen(); event = events.poll()) {
      event.run();
    }
  }

  void press(String key) {
    notice = "";
    if (key.equals(Keyboard.QUIT)) {
      quit();
    } else if (!screens.getFirst().prompt().map(prompt -> prompt.type(key)).orElse(false)) {
      String name = key.equals(Keyboard.F1) ? "?" : key;
      var named = shortcuts().stream().filter(shortcut -> shortcut.key().equals(name));
      named.findFirst().ifPresent(shortcut -> shortcut.action().run());
    }
  }

  /** Returns to the screen of a class if one is open, and else opens a new one. */
  <T extends Screen> void reopen(Class<T> kind, Supplier<T> fresh) {
    if (screens.stream().noneMatch(kind::isInstance)) {
      open(fresh.get());
    }
    while (!kind.isInstance(screens.getFirst())) {
      back();
    }
  }

  /** The keys of the top screen, and after them the common ones that it leaves free. */
  private List<Shortcut> shortcuts() {
    Screen screen = screens.getFirst();
    var all = new ArrayList<>(screen.shortcuts());
    if (screen.prompt().isEmpty() && !(screen instanceof HelpScreen)) {
      all.addAll(everywhere);
      all.add(new Shortcut("q", "", "Quit", this::quit));
      String back = screens.size() > 1 ? "back" : "quit";
      all.add(new Shortcut(Keyboard.ESCAPE, back, "Go back, or quit", this::back));
      all.add(
          new Shortcut("?", "help", "This page (F1 too)", () -> open(new HelpScreen(this, all))));
    }
    return all;
  }

  void draw(Frame frame) {
    screens.getFirst().draw(frame);
    if (!notice.isEmpty()) {
      frame.notice(notice, frame.looks().of(Ink.BAD).bold());
    }
    KeyLine.draw(shortcuts(), frame);
  }
}
