package org.kibitz.app;

import java.util.stream.Stream;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.kibitz.ui.Host;

/** Gives the board the whole window, until another part is asked for. */
final class BoardAlone {
  private final MApplication application;
  private final EModelService models;

  BoardAlone(MApplication application, EModelService models, IEventBroker events) {
    this.application = application;
    this.models = models;
    events.subscribe(
        UIEvents.UILifeCycle.ACTIVATE,
        event -> {
          if (event.getProperty(UIEvents.EventTags.ELEMENT) instanceof MPart part
              && !Host.BOARD.equals(part.getElementId())) {
            end();
          }
        });
    // The layout may have been saved with the board alone.
    end();
  }

  void toggle() {
    showOthers(others().anyMatch(stack -> !stack.isVisible()));
  }

  void end() {
    showOthers(true);
  }

  private void showOthers(boolean shown) {
    others().filter(stack -> stack.isVisible() != shown).forEach(stack -> stack.setVisible(shown));
  }

  private Stream<MPartStack> others() {
    return models.findElements(application, null, MPartStack.class).stream()
        .filter(stack -> models.find(Host.BOARD, stack) == null);
  }
}
