package org.kibitz.ui.search;

import java.util.List;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** The ways into the Find view. */
public final class FindVerbs implements Verb.Provider {
  @Override
  public List<Verb> verbs() {
    return List.of(
        Verb.of("find", Verb.Place.EDIT, 10, "&Find Games…", desk -> open(desk).askForWords())
            .withKey("M1+F")
            .withIcon(Swt.icon("find")),
        Verb.of(
                "explore",
                Verb.Place.EDIT,
                10,
                "E&xplore Openings or Hands…",
                desk -> open(desk).explore())
            .withKey("M1+M2+F"));
  }

  private static FindPart open(Desk desk) {
    desk.host().showPart(FindPart.ID, true);
    return desk.context().get(FindPart.class);
  }
}
