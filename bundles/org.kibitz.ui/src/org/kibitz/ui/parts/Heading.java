package org.kibitz.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameList;
import org.kibitz.notation.Problem;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Span;
import org.kibitz.presentation.Palette;
import org.kibitz.ui.Desk;
import org.kibitz.ui.widgets.Swt;

/** The players and result of a game, its captions, its place in the table and its problems. */
final class Heading {
  private static final int MAX_PROBLEMS = 2;
  private static final int MAX_LINE = 200;

  private final StyledText text;
  private final List<Span> lines = new ArrayList<>();
  private Palette palette = Palette.PRINT;

  Heading(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP);
    text.setMargins(10, 8, 10, 8);
    text.setLineSpacing(2);
    text.setCaret(null);
    Swt.ownColours(text);
    Swt.speak(text, () -> "Game");
    text.addListener(SWT.Resize, _ -> fit());
  }

  Control control() {
    return text;
  }

  void show(Desk.Chosen chosen) {
    Game game = chosen.game();
    GameList games = chosen.games();
    lines.clear();
    lines.add(new Span(keepResultWhole(game.title()), Ink.TEXT, Ink.NONE, true));
    game.captions().forEach(caption -> lines.add(Span.of(caption, Ink.DIM)));
    String place = String.format(Locale.ROOT, "Game %,d", games.number(chosen.row()));
    String total =
        games instanceof GameFile
            ? String.format(Locale.ROOT, " of %,d", games.table().size())
            : "";
    lines.add(Span.of(place + total + " in " + games.file(chosen.row()).getFileName(), Ink.DIM));
    for (Problem problem : game.problems().stream().limit(MAX_PROBLEMS).toList()) {
      lines.add(Span.of("Line " + problem.line() + ": " + problem.message(), Ink.BAD));
    }
    write();
  }

  /** A title ends in its result after two spaces, and no line should break inside that. */
  private static String keepResultWhole(String title) {
    int gap = title.lastIndexOf("  ") + 2;
    return gap < 2 ? title : title.substring(0, gap) + title.substring(gap).replace(' ', '\u00a0');
  }

  void setPalette(Palette next) {
    palette = next;
    text.setBackground(Swt.colour(next, Ink.PAPER));
    text.setMarginColor(text.getBackground());
    write();
  }

  private void write() {
    var all = new StringJoiner("\n");
    var styles = new ArrayList<StyleRange>();
    for (Span line : lines) {
      String shown = Swt.line(line.text(), MAX_LINE);
      all.add(shown);
      var style =
          new StyleRange(
              all.length() - shown.length(), shown.length(), Swt.colour(palette, line.ink()), null);
      style.font = line.bold() ? Swt.font(text, SWT.BOLD, 1) : null;
      styles.add(style);
    }
    text.setText(all.toString());
    text.setStyleRanges(styles.toArray(StyleRange[]::new));
    fit();
  }

  /** Asks for the height that the text needs at its present width. */
  private void fit() {
    if (text.getLayoutData() instanceof GridData data && text.getSize().x > 0) {
      int height = text.getLinePixel(text.getLineCount()) - text.getLinePixel(0);
      if (data.heightHint != height) {
        data.heightHint = height;
        text.requestLayout();
      }
    }
  }
}
