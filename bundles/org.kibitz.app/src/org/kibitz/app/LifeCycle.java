package org.kibitz.app;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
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
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.kibitz.notation.io.UserFolders;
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
    Location instance = Platform.getInstanceLocation();
    if (!instance.isSet()) {
      instance.set(
          address(Files.createDirectories(UserFolders.data().resolve("workspace"))), false);
    }
    if (instance.isLocked()) {
      new Inbox(workspace()).post(named);
      System.exit(0);
    }
    SavedLayout.dropIfOutdated(workspace());
  }

  @ProcessAdditions
  void addCommands(
      MApplication application, EModelService models, Extensions extensions, IEventBroker events) {
    new CommandModel(application, models).add(extensions.verbs());
    fitToScreen(application.getChildren().getFirst());
    events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> started(application));
  }

  private static void fitToScreen(MWindow window) {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    window.setWidth(Math.min(window.getWidth(), screen.width));
    window.setHeight(Math.min(window.getHeight(), screen.height));
  }

  private void started(MApplication application) {
    Desk desk = application.getContext().get(Desk.class);
    Themes.follow(desk);
    desk.chosen()
        .follow(
            desk.shell(),
            any ->
                desk.context()
                    .get(IEventBroker.class)
                    .post(UIEvents.REQUEST_ENABLEMENT_UPDATE_TOPIC, UIEvents.ALL_ELEMENT_ID));
    var opening = new Opening(desk);
    Samples.installOnce(desk, workspace(), named.isEmpty());
    opening.paths(named);
    Consumer<List<Path>> fromOthers =
        paths ->
            desk.later(
                () -> {
                  desk.shell().setMinimized(false);
                  desk.shell().forceActive();
                  opening.paths(paths);
                });
    Jobs.quiet("Listen for files", progress -> new Inbox(workspace()).listen(fromOthers))
        .schedule();
  }

  @PreSave
  void closeWorkspace(IWorkspace workspace) throws CoreException, InterruptedException {
    Job.getJobManager().cancel(Jobs.FAMILY);
    Job.getJobManager().join(Jobs.FAMILY, null);
    workspace.save(true, null);
  }

  private static Path workspace() {
    return new File(Platform.getInstanceLocation().getURL().getFile()).toPath();
  }

  /** The platform reads a location's path without decoding it, so it must not be encoded. */
  @SuppressWarnings("deprecation")
  private static URL address(Path folder) throws IOException {
    return folder.toFile().toURL();
  }
}
