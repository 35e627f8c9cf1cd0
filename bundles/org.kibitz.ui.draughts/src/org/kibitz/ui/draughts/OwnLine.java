package org.kibitz.ui.draughts;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.kibitz.draughts.Ply;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.widgets.Swt;

/** A strip under the game's moves that lists the user's own, while there are any. */
final class OwnLine {
  private static final int MARGIN = 10;

  /** Older moves are left out, so that the strip never crowds out the game. */
  private static final int MOST_MOVES = 30;

  private OwnLine() {}

  static void addTo(BoardSite site) {
    Composite strip = site.addStrip();
    ((GridData) strip.getLayoutData()).widthHint = 1;
    var layout = (FillLayout) strip.getLayout();
    layout.marginWidth = MARGIN;
    layout.marginHeight = MARGIN;
    var label = new Label(strip, SWT.WRAP);
    Swt.ownColours(strip);
    Swt.ownColours(label);
    site.desk()
        .look()
        .palette()
        .follow(
            strip,
            palette -> {
              strip.setBackground(Swt.colour(palette, Ink.SHADE));
              label.setBackground(Swt.colour(palette, Ink.SHADE));
              label.setForeground(Swt.colour(palette, Ink.TEXT));
            });
    site.cursor()
        .follow(
            strip,
            cursor -> {
              Optional<String> line = cursor.filter(Cursor::isTrying).map(OwnLine::text);
              Swt.show(strip, line.isPresent());
              line.ifPresent(text -> {
                label.setText(text);
                strip.requestLayout();
              });
            });
  }

  private static String text(Cursor at) {
    Step real = at.backToGame().step();
    Deque<String> moves = new ArrayDeque<>();
    for (Ply ply = (Ply) at.step(); ply != null && ply != real; ply = ply.parent()) {
      if (moves.size() == MOST_MOVES) {
        moves.push("…");
        break;
      }
      moves.push(ply.isReply() && ply.parent() != real ? ply.written() : ply.numbered());
    }
    return "Your line: " + String.join(" ", moves);
  }
}
