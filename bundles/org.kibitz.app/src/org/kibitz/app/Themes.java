package org.kibitz.app;

import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.widgets.Display;
import org.kibitz.presentation.Theme;
import org.kibitz.ui.Desk;

/** Keeps the window's theme in step with the settings. */
final class Themes {
  private Themes() {}

  static void follow(Desk desk) {
    IThemeEngine engine = desk.context().get(IThemeEngine.class);
    // Once a dark theme is on, SWT reports that rather than the desktop's choice.
    boolean darkDesktop = Display.isSystemDarkTheme();
    desk.look()
        .settings()
        .follow(
            desk.shell(),
            settings -> {
              Theme theme = settings.theme();
              boolean dark = theme == Theme.DARK || theme == Theme.SYSTEM && darkDesktop;
              String id = dark ? "org.kibitz.theme.dark" : "org.kibitz.theme.light";
              if (!id.equals(engine.getActiveTheme().getId())) {
                engine.setTheme(id, false);
              }
            });
  }
}
