package org.kibitz.app;

import java.util.List;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.jface.dialogs.MessageDialog;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** The commands that an IDE has of its own, and that the standalone workbench must supply. */
public final class WindowVerbs implements Verb.Provider {
  @Override
  public List<Verb> verbs() {
    return List.of(
        Verb.of(
                "closeTab",
                Verb.Place.FILE,
                Verb.LAST_GROUP,
                "C&lose Tab",
                desk -> host(desk).closeTab())
            .withKey("M1+W")
            .when(desk -> host(desk).tabToClose().isPresent()),
        Verb.of(
                "quit",
                Verb.Place.FILE,
                Verb.LAST_GROUP,
                "&Quit",
                desk -> desk.context().get(IWorkbench.class).close())
            .withKey("M1+Q"),
        Verb.of(
                "boardAlone",
                Verb.Place.VIEW,
                0,
                "Board &Alone",
                desk -> host(desk).toggleBoardAlone())
            .withKey("F11"),
        Verb.of("nextTab", Verb.Place.VIEW, 60, "&Next Tab", desk -> host(desk).turnTabs(1))
            .withKey("M1+PAGE_DOWN"),
        Verb.of(
                "previousTab",
                Verb.Place.VIEW,
                60,
                "Pre&vious Tab",
                desk -> host(desk).turnTabs(-1))
            .withKey("M1+PAGE_UP"),
        Verb.of("about", Verb.Place.HELP, Verb.LAST_GROUP, "&About Kibitz", WindowVerbs::about));
  }

  private static WindowHost host(Desk desk) {
    return (WindowHost) desk.host();
  }

  private static void about(Desk desk) {
    Version version = FrameworkUtil.getBundle(WindowVerbs.class).getVersion();
    MessageDialog.openInformation(
        desk.shell(),
        "About Kibitz",
        "Kibitz %d.%d.%d, a workbench for bridge deals and draughts games.\n\n"
                .formatted(version.getMajor(), version.getMinor(), version.getMicro())
            + "It is free software under the Eclipse Public License 2.0."
            + " The notices of the libraries that it uses are in its folder.");
  }
}
