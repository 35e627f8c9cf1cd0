package org.kibitz.terminal;

import java.util.List;
import java.util.function.Consumer;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.TextWidth;

/** A line that the user is typing. */
final class Prompt {
  private final String label;
  private final Consumer<String> changed;
  private String text;

  Prompt(String label, String text, Consumer<String> changed) {
    this.label = label;
    this.text = text;
    this.changed = changed;
  }

  String text() {
    return text;
  }

  /** Takes a key, unless it is none that edits text. */
  boolean type(String key) {
    switch (key) {
      case Keyboard.BACKSPACE -> text = text.replaceFirst("\\X$", "");
      case Keyboard.ERASE_WORD -> text = text.replaceFirst("\\S*\\s*$", "");
      case Keyboard.ERASE_LINE -> text = "";
      default -> {
        if (!Keyboard.isLetter(key)) {
          return false;
        }
        text += key;
      }
    }
    changed.accept(text);
    return true;
  }

  /** The keys that end the typing. */
  static List<Shortcut> endings(Runnable keep, Runnable cancel) {
    return List.of(
        new Shortcut(Keyboard.ENTER, "keep", "", keep),
        new Shortcut(Keyboard.ESCAPE, "cancel", "", cancel));
  }

  /** Draws the label and as much of the text's end as fits. */
  void draw(Frame frame, int row) {
    String shown = text;
    int room = frame.width() - TextWidth.of(label) - " : _".length();
    while (!shown.isEmpty() && TextWidth.of(shown) > room) {
      shown = shown.substring(shown.offsetByCodePoints(0, 1));
    }
    frame.put(row, 1, label + ": ", frame.looks().of(Ink.ACCENT).bold());
    frame.put(row, 0, shown, Looks.PLAIN);
    frame.put(row, 0, " ", Looks.CURRENT);
  }
}
