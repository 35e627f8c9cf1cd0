package org.kibitz.ui;

import java.util.function.Consumer;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.kibitz.presentation.Palette;
import org.kibitz.presentation.Settings;
import org.osgi.service.event.EventHandler;

/** The user's settings and the colours that follow from them and from the window's theme. */
public final class Look {
  private static final String THEME_CHANGED =
      "org/eclipse/e4/ui/css/swt/theme/ThemeManager/themeChanged";

  private final Signal<Settings> settings;
  private final Signal<Palette> palette = new Signal<>(Palette.PRINT);
  private final Shell shell;

  Look(Shell shell, IEclipseContext context, Consumer<String> failed) {
    this.shell = shell;
    // A host that has read the settings already spares the window a flash of other colours.
    settings =
        new Signal<>(
            context.containsKey(Settings.class) ? context.get(Settings.class) : Settings.DEFAULT);
    IEventBroker events = context.get(IEventBroker.class);
    Runnable update = UiThread.coalesced(shell, this::update);
    EventHandler onTheme = _ -> update.run();
    events.subscribe(THEME_CHANGED, onTheme);
    Listener onDesktop = _ -> update.run();
    shell.getDisplay().addListener(SWT.Settings, onDesktop);
    shell.addDisposeListener(event -> {
      events.unsubscribe(onTheme);
      event.display.removeListener(SWT.Settings, onDesktop);
    });
    settings.follow(shell, _ -> update());
    update.run();
    new Latest(shell, "Read settings")
        .start(_ -> Settings.load(Settings.file()), settings::set, failed);
  }

  /** The settings in force. Setting them does not save them. */
  public Signal<Settings> settings() {
    return settings;
  }

  /** The colours to paint with. */
  public Signal<Palette> palette() {
    return palette;
  }

  /** Asks the window itself whether it is dark, which holds for any host and any theme. */
  private void update() {
    float brightness = shell.getBackground().getRGB().getHSB()[2];
    palette.set(new Palette(brightness < 0.5, settings.get().board()));
  }
}
