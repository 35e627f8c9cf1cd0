package org.kibitz.terminal;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.TextWidth;

/** The bottom line, which names the most useful keys that fit. */
final class KeyLine {
  /** The last hints are those of every screen, such as how to leave. They never give way. */
  private static final int KEPT = 3;

  private static final String GAP = "  ";

  private record Hint(String keys, String word) {
    int width() {
      return TextWidth.of(keys + " " + word + GAP);
    }
  }

  private KeyLine() {}

  static void draw(List<Shortcut> shortcuts, Frame frame) {
    List<Hint> hints = hints(shortcuts);
    while (hints.size() > KEPT && hints.stream().mapToInt(Hint::width).sum() > frame.width()) {
      hints.remove(hints.size() - KEPT - 1);
    }
    for (Hint hint : hints) {
      frame.put(frame.keysRow(), 1, hint.keys(), frame.looks().of(Ink.ACCENT).bold());
      frame.put(frame.keysRow(), 0, " " + hint.word() + GAP, Looks.DIM);
    }
  }

  private static List<Hint> hints(List<Shortcut> shortcuts) {
    var hints = new ArrayList<Hint>();
    for (Shortcut shortcut : shortcuts) {
      String keys = shortcut.key().replace("Ctrl+", "^");
      if (!hints.isEmpty() && hints.getLast().word().equals(shortcut.hint())) {
        keys = hints.removeLast().keys() + " " + keys;
      }
      if (!shortcut.hint().isEmpty()) {
        hints.add(new Hint(keys, shortcut.hint()));
      }
    }
    return hints;
  }
}
