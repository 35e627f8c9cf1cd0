package org.kibitz.ui.verbs;

import java.util.List;
import org.eclipse.jface.window.Window;
import org.kibitz.presentation.BoardColours;
import org.kibitz.presentation.Settings;
import org.kibitz.presentation.Theme;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Signal;

/** Sets the board's colours and the theme, and saves them in config.toml. */
final class PreferencesDialog {
  private PreferencesDialog() {}

  static void show(Desk desk) {
    Signal<Settings> settings = desk.look().settings();
    var dialog = new ChoicesDialog(desk.shell(), "Preferences");
    var board =
        dialog.add(
            "&Board colours:",
            List.of("Theme", "Green", "Brown"),
            settings.get().board().ordinal());
    var theme =
        desk.host().isStandalone()
            ? dialog.add(
                "&Theme:",
                List.of("As the desktop", "Light", "Dark"),
                settings.get().theme().ordinal())
            : null;
    if (dialog.open() == Window.OK) {
      var chosen =
          new Settings(
              BoardColours.values()[board.chosen()],
              theme == null ? settings.get().theme() : Theme.values()[theme.chosen()]);
      settings.set(chosen);
      desk.work("Save Preferences", _ -> chosen.save(Settings.file()));
    }
  }
}
