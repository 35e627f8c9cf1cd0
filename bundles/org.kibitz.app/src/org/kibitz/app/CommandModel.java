package org.kibitz.app;

import java.util.List;
import java.util.Locale;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.MApplicationElement;
import org.eclipse.e4.ui.model.application.commands.MCommand;
import org.eclipse.e4.ui.model.application.commands.MHandler;
import org.eclipse.e4.ui.model.application.commands.MKeyBinding;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimBar;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MDynamicMenuContribution;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledToolItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenu;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuSeparator;
import org.eclipse.e4.ui.model.application.ui.menu.MToolBar;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.kibitz.ui.Verb;

/**
 * Adds a command, a handler, a menu item and perhaps a key and a button to the application model
 * for each verb. None is saved with the layout, so they always match the installed bundles.
 */
final class CommandModel {
  private final MApplication application;
  private final EModelService models;
  private final MTrimmedWindow window;

  CommandModel(MApplication application, EModelService models) {
    this.application = application;
    this.models = models;
    this.window = (MTrimmedWindow) application.getChildren().getFirst();
  }

  /** Takes verbs in the order of the menus. */
  void add(List<Verb> verbs) {
    MToolBar tools = create(MToolBar.class, "org.kibitz.toolbar");
    ((MTrimBar) models.find("org.kibitz.top", window)).getChildren().add(tools);
    for (Verb.Place place : Verb.Place.values()) {
      MMenu menu = create(MMenu.class, "org.kibitz.menu." + place.name().toLowerCase(Locale.ROOT));
      menu.setLabel(place.label());
      window.getMainMenu().getChildren().add(menu);
      fill(menu, tools, verbs.stream().filter(verb -> verb.menu() == place).toList());
    }
  }

  private void fill(MMenu menu, MToolBar tools, List<Verb> verbs) {
    int group = verbs.getFirst().group();
    for (Verb verb : verbs) {
      if (verb.group() != group) {
        group = verb.group();
        menu.getChildren().add(create(MMenuSeparator.class, menu.getElementId() + "." + group));
      }
      MCommand command = command(verb);
      MHandledMenuItem item = create(MHandledMenuItem.class, verb.id() + ".item");
      item.setCommand(command);
      item.setLabel(verb.label() + (verb.isBoardKey() ? "\t" + verb.keyText() : ""));
      menu.getChildren().add(item);
      if (verb.id().equals("org.kibitz.openFile")) {
        menu.getChildren().add(recentFiles());
      }
      if (!verb.icon().isEmpty() && !verb.isBoardKey()) {
        MHandledToolItem button = create(MHandledToolItem.class, verb.id() + ".button");
        button.setCommand(command);
        button.setIconURI(verb.icon());
        button.setTooltip(verb.name());
        tools.getChildren().add(button);
      }
    }
  }

  private MCommand command(Verb verb) {
    MCommand command = create(MCommand.class, verb.id());
    command.setCommandName(verb.name());
    application.getCommands().add(command);
    MHandler handler = create(MHandler.class, verb.id() + ".handler");
    handler.setCommand(command);
    handler.setObject(new VerbHandler(verb));
    application.getHandlers().add(handler);
    if (!verb.key().isEmpty() && !verb.isBoardKey()) {
      MKeyBinding binding = create(MKeyBinding.class, verb.id() + ".key");
      binding.setCommand(command);
      binding.setKeySequence(verb.key());
      application.getBindingTables().getFirst().getBindings().add(binding);
    }
    return command;
  }

  private MMenu recentFiles() {
    MMenu menu = create(MMenu.class, "org.kibitz.recent");
    menu.setLabel("Open &Recent");
    MDynamicMenuContribution files =
        create(MDynamicMenuContribution.class, "org.kibitz.recent.files");
    files.setContributionURI("bundleclass://org.kibitz.app/" + RecentMenu.class.getName());
    menu.getChildren().add(files);
    return menu;
  }

  private <T extends MApplicationElement> T create(Class<T> type, String id) {
    T element = models.createModelElement(type);
    element.setElementId(id);
    element.getPersistedState().put(IWorkbench.PERSIST_STATE, "false");
    return element;
  }
}
