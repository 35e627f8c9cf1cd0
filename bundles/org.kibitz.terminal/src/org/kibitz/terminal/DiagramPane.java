package org.kibitz.terminal;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.TextWidth;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;
import org.kibitz.presentation.Cursor;

/** A game's diagram. The position shows at once, and its analysis when that has been found. */
final class DiagramPane {
  /** An analysis that ends within this time replaces the former diagram with no flicker. */
  private static final long PATIENCE_NANOS = 150_000_000;

  private final Errand analysis;
  private @Nullable Subject subject;
  private List<List<Span>> lines = List.of();
  private int width;
  private boolean outdated;
  private long due;

  private record Subject(Cursor cursor, Viewpoint view) {}

  DiagramPane(Errand analysis) {
    this.analysis = analysis;
  }

  void show(Cursor cursor, Viewpoint view) {
    Subject before = subject;
    subject = new Subject(cursor, view);
    if (!subject.equals(before)) {
      boolean alike =
          before != null && before.cursor().game() == cursor.game() && before.view().equals(view);
      width = alike ? width : 0;
      outdated = true;
      due = System.nanoTime() + (alike && view.analysed() ? PATIENCE_NANOS : 0);
      analysis.cancel();
      if (view.analysed()) {
        analysis.start(progress -> cursor.game().diagram(cursor.step(), view, progress), this::set);
      }
    }
    if (outdated && System.nanoTime() - due >= 0) {
      set(cursor.game().diagram(cursor.step(), view.withAnalysis(false), Progress.NONE));
    }
  }

  private void set(List<List<Span>> drawn) {
    lines = drawn;
    outdated = false;
    drawn.forEach(line -> width = Math.max(width, TextWidth.of(Span.join(line))));
  }

  boolean isAnalysing() {
    return analysis.isRunning();
  }

  /** The widest that this game has been, so that the score beside it keeps still. */
  int width() {
    return width;
  }

  int height() {
    return lines.size();
  }

  /** Draws from a line on, at the left of the frame's body. */
  void draw(Frame frame, int top, int first, int room) {
    for (int row = 0; row < Math.min(frame.bodyHeight(), lines.size() - first); row++) {
      List<Span> line = lines.get(first + row);
      // A suit that is cut off unmarked would look like a shorter one.
      boolean cut = TextWidth.of(Span.join(line).stripTrailing()) > room;
      int left = cut ? room - 1 : room;
      for (Span span : line) {
        String text = TextWidth.start(span.text(), left);
        frame.put(top + row, 1, text, frame.looks().of(span));
        left -= TextWidth.of(text);
      }
      frame.put(top + row, 1, cut ? "…" : "", Looks.DIM);
    }
  }

  void close() {
    analysis.close();
  }
}
