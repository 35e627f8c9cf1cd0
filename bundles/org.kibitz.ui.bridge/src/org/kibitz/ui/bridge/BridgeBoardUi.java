package org.kibitz.ui.bridge;

import java.util.List;
import org.kibitz.bridge.BridgeKind;
import org.kibitz.notation.GameKind;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.BoardUi;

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
    List.of("cardValues", "bestCard", "ownContract", "watch").forEach(site::addToMenu);
    TravellerSheet.install(site);
    new ReviewTab(site, tables).install();
  }
}
