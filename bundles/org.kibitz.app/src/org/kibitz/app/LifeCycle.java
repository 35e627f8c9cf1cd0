package org.kibitz.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.e4.ui.workbench.lifecycle.PreSave;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.kibitz.presentation.SafeText;
import org.kibitz.presentation.Settings;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Extensions;
import org.kibitz.ui.Opening;
import org.kibitz.workspace.Jobs;

/** What happens as the standalone workbench starts and stops. */
public final class LifeCycle {
  /** The start script puts this before the paths that the user named. */
  private static final String OPEN = "--open";

  private List<Path> named = List.of();

  @PostContextCreate
  void openWorkspace(IApplicationContext application) throws IOException {
    var arguments = (String[]) application.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    named =
        Stream.of(arguments)
            .dropWhile(argument -> !argument.equals(OPEN))
            .skip(1)
            .map(argument -> Path.of(argument).toAbsolutePath())
            .toList();
    if (WorkspaceFolder.isInUse()) {
      new Inbox(WorkspaceFolder.path()).post(named);
      System.exit(0);
    }
    WorkspaceFolder.open();
    SavedLayout.dropIfOutdated(WorkspaceFolder.path());
  }

  @ProcessAdditions
  void prepareWindow(
      MApplication application, EModelService models, Extensions extensions, IEventBroker events)
      throws IOException {
    Settings settings = settings();
    application.getContext().set(Settings.class, settings);
    var themes = new Themes(application.getContext(), settings);
    new CommandModel(application, models).add(extensions.verbs());
    fitToScreen(application.getChildren().getFirst());
    events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, _ -> started(application, themes));
  }

  private static Settings settings() {
    try {
      return Settings.load(Settings.file());
    } catch (IOException e) {
      // The window reads them again, and has a status bar in which to say what is wrong.
      return Settings.DEFAULT;
    }
  }

  private static void fitToScreen(MWindow window) {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    window.setWidth(Math.min(window.getWidth(), screen.width));
    window.setHeight(Math.min(window.getHeight(), screen.height));
  }

  private void started(MApplication application, Themes themes) {
    Desk desk = application.getContext().get(Desk.class);
    themes.follow(desk);
    IdleCollector.install(desk.shell().getDisplay());
    desk.chosen()
        .follow(
            desk.shell(),
            _ ->
                desk.context()
                    .get(IEventBroker.class)
                    .post(UIEvents.REQUEST_ENABLEMENT_UPDATE_TOPIC, UIEvents.ALL_ELEMENT_ID));
    desk.chosen()
        .follow(desk.shell(), _ -> application.getChildren().getFirst().setLabel(title(desk)));
    var opening = new Opening(desk);
    Samples.installOnce(desk, WorkspaceFolder.path(), named.isEmpty());
    opening.paths(named);
    Consumer<List<Path>> fromOthers =
        paths ->
            desk.later(() -> {
              desk.shell().setMinimized(false);
              desk.shell().forceActive();
              opening.paths(paths);
            });
    Jobs.quiet("Listen for files", _ -> new Inbox(WorkspaceFolder.path()).listen(fromOthers))
        .schedule();
  }

  private static String title(Desk desk) {
    return "Kibitz"
        + desk.chosen()
            .get()
            .map(game -> " – " + game.games().file(game.row()).getFileName())
            .map(SafeText::line)
            .orElse("");
  }

  @PreSave
  void closeWorkspace(IWorkspace workspace) throws CoreException, InterruptedException {
    Job.getJobManager().cancel(Jobs.FAMILY);
    Job.getJobManager().join(Jobs.FAMILY, null);
    workspace.save(true, null);
  }
}
