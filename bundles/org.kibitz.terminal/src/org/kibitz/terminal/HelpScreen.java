package org.kibitz.terminal;

import java.util.List;
import org.kibitz.notation.diagram.Ink;

/** Lists the keys of the screen under it, in two columns if one is too long. */
final class HelpScreen implements Screen {
  private static final int KEY_WIDTH = 8;
  private static final int COLUMN_WIDTH = 40;

  private final Stage stage;
  private final List<Shortcut> listed;

  HelpScreen(Stage stage, List<Shortcut> listed) {
    this.stage = stage;
    this.listed = listed;
  }

  @Override
  public void draw(Frame frame) {
    frame.bar("Keys", "Kibitz");
    int rows = listed.size() < frame.bodyHeight() ? listed.size() : (listed.size() + 1) / 2;
    for (int index = 0; index < listed.size(); index++) {
      int row = Frame.TOP + 1 + index % rows;
      int column = 1 + index / rows * COLUMN_WIDTH;
      if (row <= frame.statusRow()) {
        frame.put(row, column, listed.get(index).key(), frame.looks().of(Ink.ACCENT).bold());
        frame.put(row, column + KEY_WIDTH, listed.get(index).meaning(), Looks.PLAIN);
      }
    }
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(
        new Shortcut(Keyboard.ESCAPE, "back", "", stage::back),
        new Shortcut("?", "", "", stage::back),
        new Shortcut("q", "quit", "", stage::quit));
  }
}
