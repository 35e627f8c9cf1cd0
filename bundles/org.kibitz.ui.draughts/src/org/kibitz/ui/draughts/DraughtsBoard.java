package org.kibitz.ui.draughts;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.kibitz.draughts.DraughtsGame;
import org.kibitz.draughts.DraughtsKind;
import org.kibitz.draughts.MovePicker;
import org.kibitz.draughts.Ply;
import org.kibitz.notation.GameKind;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.BoardSite;
import org.kibitz.ui.BoardUi;
import org.kibitz.ui.Desk;
import org.kibitz.ui.Verb;
import org.kibitz.ui.widgets.Swt;

/** Lets the pieces of a draughts board be moved, and adds its buttons. */
public final class DraughtsBoard implements BoardUi {
  private static final String ICONS = "platform:/plugin/org.kibitz.ui.draughts/icons/";

  @Override
  public boolean serves(GameKind kind) {
    return kind instanceof DraughtsKind;
  }

  @Override
  public void extend(BoardSite site) {
    var hand = new Hand(site);
    site.drawWith((at, view) -> hand.at(at).picture(view));
    List.of("tryMove", "copyFen").forEach(site::addToMenu);
    site.onSpot(hand::click);
    site.onSpotReleased(hand::drop);
    site.onKey(event -> event.doit = !(event.keyCode == SWT.ESC && hand.putDown()));
    addButtons(site);
    OwnLine.addTo(site);
  }

  static MovePicker picker(Cursor at) {
    return new MovePicker((DraughtsGame) at.game(), (Ply) at.step());
  }

  private static void addButtons(BoardSite site) {
    Desk desk = site.desk();
    var bar = new ToolBar(site.bar(), SWT.FLAT);
    Swt.ownColours(bar);
    addButton(bar, desk, DraughtsVerbs.TRY_MOVE)
        .addListener(
            SWT.Selection,
            event -> DraughtsVerbs.offerMoves(desk, bar.toDisplay(0, bar.getSize().y)));
    addButton(bar, desk, DraughtsVerbs.COPY_FEN)
        .addListener(
            SWT.Selection, event -> desk.extensions().verb(DraughtsVerbs.COPY_FEN).run(desk));
    bar.getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result =
                        event.childID < 0
                            ? "Draughts"
                            : bar.getItem(event.childID).getToolTipText()));
  }

  private static ToolItem addButton(ToolBar bar, Desk desk, String id) {
    Verb verb = desk.extensions().verb(id);
    var item = new ToolItem(bar, SWT.PUSH);
    item.setImage(Swt.image(bar, ICONS + id + ".svg"));
    item.setToolTipText(verb.name() + " (" + verb.keyText() + ")");
    desk.cursor().follow(bar, any -> item.setEnabled(verb.enabled().test(desk)));
    return item;
  }

  /** The move that the user is making on one board. It is forgotten when the position changes. */
  private static final class Hand {
    private final BoardSite site;
    private @Nullable MovePicker current;

    Hand(BoardSite site) {
      this.site = site;
    }

    MovePicker at(Cursor at) {
      MovePicker picker = current;
      if (picker == null || picker.ply() != at.step()) {
        picker = picker(at);
        current = picker;
      }
      return picker;
    }

    void click(int square) {
      Optional<Ply> played = site.cursor().get().flatMap(at -> at(at).click(square));
      site.desk().move(at -> played.map(at::at).orElse(at));
      if (played.isEmpty()) {
        site.refresh();
      }
    }

    void drop(int square) {
      if (site.cursor().get().filter(at -> at(at).canDropOn(square)).isPresent()) {
        click(square);
      }
    }

    boolean putDown() {
      boolean held = site.cursor().get().filter(at -> at(at).putDown()).isPresent();
      if (held) {
        site.refresh();
      }
      return held;
    }
  }
}
