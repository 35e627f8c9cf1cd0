package org.kibitz.app;

import jakarta.inject.Inject;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.TableInput;
import org.kibitz.ui.parts.GamesPart;

/** A table of games as a part of the standalone window, which opens its file again at a restart. */
public final class GamesTab {
  private static final String FILE = "file";

  private final GamesPart games;

  /** Made by the workbench. */
  @Inject
  public GamesTab(IEclipseContext context, MPart part) {
    games = ContextInjectionFactory.make(GamesPart.class, context);
    input(part).ifPresent(games::setInput);
  }

  /** Notes in the model what a part shows. Only the tab of a file is saved with the layout. */
  static void remember(MPart part, TableInput input) {
    part.getTransientData().put(FILE, input);
    part.getPersistedState().clear();
    if (input instanceof TableInput.OfFile of) {
      part.getPersistedState().put(FILE, of.file().toUri().toString());
    } else {
      part.getPersistedState().put(IWorkbench.PERSIST_STATE, "false");
    }
  }

  /** What a part shows, or will show once it is rendered. */
  static Optional<TableInput> input(MPart part) {
    if (part.getTransientData().get(FILE) instanceof TableInput input) {
      return Optional.of(input);
    }
    String saved = part.getPersistedState().get(FILE);
    return saved == null
        ? Optional.empty()
        : Optional.of(new TableInput.OfFile(Path.of(URI.create(saved))));
  }

  GameTab games() {
    return games;
  }

  @Focus
  void focus() {
    games.activated();
  }
}
