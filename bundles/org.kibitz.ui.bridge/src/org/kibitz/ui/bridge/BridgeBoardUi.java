package org.kibitz.ui.bridge;

import java.util.List;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.notation.GameKind;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.BoardUi;
import org.kibitz.ui.HelpTopic;

/** Makes the workbench's board a bridge table. */
public final class BridgeBoardUi implements BoardUi {
  @Override
  public boolean serves(GameKind kind) {
    return kind instanceof BridgeKind;
  }

  @Override
  public void extend(BoardSite site) {
    var tables = new SolvedTables();
    Seating seating = Seating.of(site.desk());
    seating.addControls(site.bar());
    new CardTable(site, seating, tables).install();
    CardKeys.install(site);
    List.of("nextMistake", "cardValues", "bestCard", "ownContract", "watch")
        .forEach(site::addToMenu);
    TravellerSheet.install(site);
    new ReviewTab(site, tables).install();
  }

  @Override
  public HelpTopic help() {
    return new HelpTopic(
        "Bridge deals",
        """
        Kibitz reads PBN and LIN files, and pasted handviewer links. A deal shows no tricks if its \
        file records no play: click a cell of the grid, or press P, to play it yourself. M goes to \
        the next card that cost a trick. V shows what each legal card is worth, and the hands that \
        a problem hides. "How did we do?" scores a pair's session or a match. Print Hand Records \
        gives each board once, and Annotate Deals stores the table and par in a PBN file.\
        """);
  }
}
