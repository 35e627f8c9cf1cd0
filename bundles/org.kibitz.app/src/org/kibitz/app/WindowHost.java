package org.kibitz.app;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.kibitz.presentation.SafeText;
import org.kibitz.ui.Desk;
import org.kibitz.ui.GameTab;
import org.kibitz.ui.Host;
import org.kibitz.ui.TableInput;

/** The standalone window as a host: tabs of games are parts in its lower stack. */
public final class WindowHost implements Host {
  /** The topic of the event that carries a line for the status bar. */
  static final String STATUS = "org/kibitz/status";

  private static final String GAMES = "org.kibitz.games";
  private static final String STACK = "org.kibitz.games.stack";
  private static final String PREVIEW = "Preview";

  private final MApplication application;
  private final EModelService models;
  private final IEventBroker events;
  private final BoardAlone boardAlone;

  /** Made by the workbench, as an add-on. */
  @Inject
  public WindowHost(MApplication application, EModelService models, IEventBroker events) {
    this.application = application;
    this.models = models;
    this.events = events;
    boardAlone = new BoardAlone(application, models, events);
    application.getContext().set(Host.class, this);
  }

  @Override
  public GameTab open(TableInput input, boolean keep) {
    boardAlone.end();
    MPart part = tabFor(input, keep);
    if (keep) {
      part.getTags().remove(PREVIEW);
    }
    // The tab itself keeps an ampersand from marking a mnemonic.
    part.setLabel(
        SafeText.line(input.title()) + (part.getTags().contains(PREVIEW) ? " (preview)" : ""));
    part.setTooltip(
        input instanceof TableInput.OfFile of ? SafeText.line(of.file().toString()) : null);
    GamesTab.remember(part, input);
    if (part.getParent() == null) {
      ((MPartStack) models.find(STACK, window())).getChildren().add(part);
    }
    parts().showPart(part, EPartService.PartState.CREATE);
    // The part service would rather activate a part than put it in front of the active one.
    part.getParent().setSelectedElement(part);
    GameTab tab = ((GamesTab) part.getObject()).games();
    tab.setInput(input);
    return tab;
  }

  private MPart tabFor(TableInput input, boolean keep) {
    List<MPart> tabs = tabs();
    return tabs.stream()
        .filter(tab -> GamesTab.input(tab).filter(input::sharesTabWith).isPresent())
        .findFirst()
        .or(() -> tabs.stream().filter(tab -> !keep && tab.getTags().contains(PREVIEW)).findFirst())
        .orElseGet(this::newTab);
  }

  private MPart newTab() {
    MPart part = parts().createPart(GAMES);
    part.getTags().addAll(List.of(PREVIEW, EPartService.REMOVE_ON_HIDE_TAG));
    return part;
  }

  private List<MPart> tabs() {
    return models.findElements(window(), GAMES, MPart.class);
  }

  private int tabInUse() {
    Optional<GameTab> used = window().getContext().get(Desk.class).tab().get();
    List<MPart> tabs = tabs();
    return IntStream.range(0, tabs.size())
        .filter(i ->
            tabs.get(i).getObject() instanceof GamesTab tab
                && used.equals(Optional.of(tab.games())))
        .findFirst()
        .orElse(0);
  }

  /** The active part if it can be closed, else the table in use. */
  Optional<MPart> tabToClose() {
    MPart active = parts().getActivePart();
    return active != null && active.isCloseable() && active.isToBeRendered()
        ? Optional.of(active)
        : tabs().stream().skip(tabInUse()).findFirst();
  }

  void closeTab() {
    tabToClose().ifPresent(parts()::hidePart);
  }

  void toggleBoardAlone() {
    showPart(BOARD, true);
    boardAlone.toggle();
  }

  void turnTabs(int by) {
    List<MPart> tabs = tabs();
    if (!tabs.isEmpty()) {
      parts().activate(tabs.get(Math.floorMod(tabInUse() + by, tabs.size())));
    }
  }

  @Override
  public void showPart(String id, boolean activate) {
    if (!id.equals(BOARD)) {
      boardAlone.end();
    }
    parts()
        .showPart(id, activate ? EPartService.PartState.ACTIVATE : EPartService.PartState.VISIBLE);
  }

  @Override
  public boolean isStandalone() {
    return true;
  }

  @Override
  public void say(String message) {
    events.post(STATUS, message);
  }

  private MWindow window() {
    return application.getChildren().getFirst();
  }

  private EPartService parts() {
    return window().getContext().get(EPartService.class);
  }
}
