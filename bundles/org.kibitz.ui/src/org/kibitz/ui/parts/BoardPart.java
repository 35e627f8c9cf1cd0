package org.kibitz.ui.parts;

import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.GameKind;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Opening;
import org.kibitz.ui.widgets.Swt;

/** The chosen game on its board, or what to do first if there is none. */
public final class BoardPart {
  private static final int AUTOPLAY_MILLIS = 900;

  private final Desk desk;
  private final Composite pages;
  private final StackLayout stack = new StackLayout();
  private final Control welcome;
  private final NoticePage notice;
  private final Map<GameKind, BoardPage> byKind = new HashMap<>();
  private final Runnable tick = this::playOn;
  private @Nullable BoardPage page;

  /** Made by the workbench. */
  @Inject
  public BoardPart(Composite parent, Desk desk) {
    this.desk = desk;
    pages = new Composite(parent, SWT.NONE);
    pages.setLayout(stack);
    welcome = new WelcomePage(pages, desk);
    notice = new NoticePage(pages);
    new Opening(desk).acceptDrops(pages);
    desk.cursor().follow(pages, this::show);
    desk.notice().follow(pages, this::explain);
    desk.playing().follow(pages, on -> pages.getDisplay().timerExec(on ? 1 : -1, tick));
    desk.pictureFrom(
        () -> page instanceof BoardPage shown ? Optional.of(shown.picture()) : Optional.empty());
    pages.addDisposeListener(event -> {
      desk.pictureFrom(Optional::empty);
      event.display.timerExec(-1, tick);
    });
  }

  private void show(Optional<Cursor> cursor) {
    BoardPage before = page;
    Optional<Desk.Chosen> chosen = desk.chosen().get();
    BoardPage next = chosen.isPresent() ? page(chosen.get().games().kind()) : null;
    page = next;
    if (before != null && before != next) {
      before.cursor().set(Optional.empty());
    }
    if (next != null) {
      next.cursor().set(cursor);
    }
    turnPage();
  }

  private void explain(String reason) {
    notice.setText(reason);
    turnPage();
  }

  private void turnPage() {
    Control empty = desk.notice().get().isEmpty() ? welcome : notice;
    Control top = page instanceof BoardPage shown ? shown.control() : empty;
    if (stack.topControl != top) {
      boolean focused = Swt.holdsFocus(pages);
      stack.topControl = top;
      pages.layout();
      if (focused) {
        focus();
      }
    }
  }

  private BoardPage page(GameKind kind) {
    return byKind.computeIfAbsent(kind, _ -> new BoardPage(pages, desk, kind));
  }

  private void playOn() {
    Optional<Cursor> next = desk.cursor().get().map(Cursor::forward);
    desk.cursor().set(next);
    if (next.filter(cursor -> cursor.forward() != cursor).isPresent()) {
      pages.getDisplay().timerExec(AUTOPLAY_MILLIS, tick);
    } else {
      desk.playing().set(false);
    }
  }

  @Focus
  void focus() {
    BoardPage current = page;
    if (current != null) {
      current.focus();
    } else if (!stack.topControl.setFocus()) {
      stack.topControl.forceFocus();
    }
  }
}
