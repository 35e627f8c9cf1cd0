package org.kibitz.app;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.css.swt.theme.ITheme;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.e4.ui.css.swt.theme.IThemeManager;
import org.eclipse.swt.widgets.Display;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.presentation.BoardColours;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.Settings;
import org.kibitz.presentation.Theme;
import org.kibitz.ui.Desk;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * Makes the light and the dark theme from one style sheet and the palette, and applies the user's.
 */
final class Themes {
  /** The property in which the workbench looks for the theme to start with. */
  private static final String FIRST_THEME = "cssTheme";

  private final IThemeEngine engine;

  /** Once a dark theme is on, SWT reports that rather than the desktop's choice. */
  private final boolean darkDesktop = Display.isSystemDarkTheme();

  /** Call it before the window is made, which then opens in the right colours at once. */
  Themes(IEclipseContext context, Settings settings) throws IOException {
    engine = context.get(IThemeManager.class).getEngineForDisplay(Display.getCurrent());
    Bundle bundle = FrameworkUtil.getBundle(Themes.class);
    String template;
    try (InputStream in = bundle.getEntry("css/theme.css").openStream()) {
      template = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
    for (boolean dark : new boolean[] {false, true}) {
      var palette = new Palette(dark, BoardColours.THEME);
      // The platform's CSS has no variables, and reads a theme only from an address.
      String sheet =
          Pattern.compile("var\\(--(\\w+)\\)")
              .matcher(template)
              .replaceAll(ink -> palette.hex(Ink.valueOf(ink.group(1).toUpperCase(Locale.ROOT))));
      Path file = Platform.getStateLocation(bundle).toPath().resolve(id(dark) + ".css");
      Files.writeString(file, sheet);
      engine.registerTheme(id(dark), id(dark), file.toUri().toString());
    }
    System.setProperty(FIRST_THEME, id(settings));
  }

  /** Keeps the window's theme in step with the settings. */
  void follow(Desk desk) {
    desk.look()
        .settings()
        .follow(
            desk.shell(),
            settings -> {
              // On a desktop in high contrast the workbench applies no theme, and that must stay
              // so.
              if (engine.getActiveTheme() instanceof ITheme now
                  && !now.getId().equals(id(settings))) {
                engine.setTheme(id(settings), false);
              }
            });
  }

  private String id(Settings settings) {
    return id(settings.theme() == Theme.DARK || settings.theme() == Theme.SYSTEM && darkDesktop);
  }

  /** The platform turns native widgets dark for a theme whose id contains "dark". */
  private static String id(boolean dark) {
    return dark ? "org.kibitz.theme.dark" : "org.kibitz.theme.light";
  }
}
