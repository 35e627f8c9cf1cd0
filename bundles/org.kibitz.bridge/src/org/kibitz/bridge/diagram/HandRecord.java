package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Wording;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.solver.analysis.ParContract;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.notation.diagram.Shape.Anchor;

/**
 * Draws a board as clubs hand them out after a session: the hands round a compass, and in the
 * corners the dealer, the points, the double-dummy grid and par. An auction goes underneath.
 */
public final class HandRecord {
  private static final double CELL_WIDTH = 98;

  /** Low enough for five rows of boards on a sheet of A4. */
  private static final double CELL_HEIGHT = 72;

  private static final double LINE = 17;
  private static final double SMALL_LINE = 13;
  private static final double CARD_SIZE = 15;
  private static final double SMALL_SIZE = 11;
  private static final double COMPASS = 52;

  /** A longer holding is set smaller, so that it stays in its cell. */
  private static final int FULL_SIZE_CARDS = 7;

  private final Scene scene;
  private final Board board;
  private final List<Shape> shapes = new ArrayList<>();

  private HandRecord(Scene scene) {
    this.scene = scene;
    this.board = scene.board();
  }

  /** The record of a scene, with the grid and par if a table is given. */
  public static Picture draw(Scene scene, @Nullable TrickTable tricks) {
    var sheet = new HandRecord(scene);
    sheet.conditions();
    Seat.ALL.forEach(sheet::seat);
    if (tricks != null) {
      sheet.grid(tricks);
      sheet.par(tricks);
    }
    return new Picture(3 * CELL_WIDTH, sheet.auction(), sheet.shapes, scene.description());
  }

  private static Ink ink(@Nullable Suit suit) {
    return suit != null && suit.isRed() ? Ink.RED : Ink.TEXT;
  }

  private void small(double x, double y, String text, Anchor anchor, Ink ink) {
    if (!text.isEmpty()) {
      shapes.add(new Shape.Label(x, y, text, SMALL_SIZE, anchor, false, ink));
    }
  }

  private void conditions() {
    small(0, LINE / 2, Captions.dealer(board), Anchor.START, Ink.TEXT);
    small(0, LINE / 2 + SMALL_LINE, Captions.vulnerable(board), Anchor.START, Ink.TEXT);
    double left = (3 * CELL_WIDTH - COMPASS) / 2 - 8;
    double top = CELL_HEIGHT + (4 * LINE - COMPASS) / 2;
    shapes.add(new Shape.Box(left, top, COMPASS, COMPASS, 4, Ink.SHADE, Ink.RULE));
    small(2.5 * CELL_WIDTH, 2 * LINE, "HCP", Anchor.MIDDLE, Ink.DIM);
  }

  /** A seat's hand, its letter on the compass, and its points. */
  private void seat(Seat seat) {
    int across = seat == Seat.EAST ? 1 : seat == Seat.WEST ? -1 : 0;
    int down = seat == Seat.SOUTH ? 1 : seat == Seat.NORTH ? -1 : 0;
    boolean vulnerable = board.isVulnerable(seat);
    shapes.add(
        new Shape.Label(
            1.5 * CELL_WIDTH - 8 + across * LINE,
            CELL_HEIGHT + 2 * LINE + down * LINE,
            "" + seat.letter(),
            SMALL_SIZE,
            Anchor.MIDDLE,
            vulnerable,
            vulnerable ? Ink.RED : Ink.DIM));
    if (!board.deal().isKnown(seat)) {
      return;
    }
    long hand = scene.hand(seat);
    String points = "" + Cards.points(hand);
    small(2.5 * CELL_WIDTH + across * 24, (2 + down) * LINE, points, Anchor.MIDDLE, Ink.TEXT);
    double x = (1 + across) * CELL_WIDTH + (across < 0 ? 0 : 12);
    for (Suit suit : Suit.ALL) {
      double y = (1 + down) * CELL_HEIGHT + (suit.ordinal() + 0.5) * LINE;
      String ranks = Wording.holding(hand, suit);
      double size = CARD_SIZE * Math.min(1, (double) FULL_SIZE_CARDS / ranks.length());
      shapes.add(
          new Shape.Label(x, y, "" + suit.symbol(), CARD_SIZE, Anchor.START, false, ink(suit)));
      shapes.add(new Shape.Label(x + LINE, y, ranks, size, Anchor.START, false, Ink.TEXT));
    }
  }

  private void grid(TrickTable tricks) {
    double top = 2 * CELL_HEIGHT + LINE / 2;
    double x = 9;
    for (int row = 0; row < TrickTable.DECLARERS.size(); row++) {
      String letter = "" + TrickTable.DECLARERS.get(row).letter();
      small(0, top + (row + 1) * SMALL_LINE, letter, Anchor.START, Ink.DIM);
    }
    for (Strain strain : TrickTable.STRAINS) {
      x += 18;
      double y = top;
      small(x, y, strain.symbol(), Anchor.END, ink(strain.trumps()));
      for (Seat seat : TrickTable.DECLARERS) {
        y += SMALL_LINE;
        int taken = tricks.tricks(seat, strain);
        small(x, y, "" + taken, Anchor.END, taken > Contract.BOOK ? Ink.TEXT : Ink.DIM);
      }
    }
  }

  private void par(TrickTable tricks) {
    Par par = Study.par(board, tricks);
    if (par == null) {
      return;
    }
    double x = 3 * CELL_WIDTH;
    double y = 2 * CELL_HEIGHT + LINE / 2;
    shapes.add(new Shape.Label(x, y, Captions.par(par), SMALL_SIZE, Anchor.END, true, Ink.TEXT));
    for (ParContract contract : par.contracts()) {
      y += SMALL_LINE;
      small(x, y, contract.symbol(), Anchor.END, Ink.TEXT);
    }
  }

  /** Draws the auction, if there is one, and returns the height of the whole. */
  private double auction() {
    double top = 3 * CELL_HEIGHT;
    List<MadeCall> calls = board.calls();
    if (calls.isEmpty()) {
      return top;
    }
    int seats = Seat.ALL.size();
    double width = 3 * CELL_WIDTH / seats;
    shapes.add(new Shape.Box(0, top, 3 * CELL_WIDTH, LINE, 0, Ink.SHADE, Ink.NONE));
    for (Seat seat : Seat.ALL) {
      small(4 + Captions.column(seat) * width, top + LINE / 2, seat.title(), Anchor.START, Ink.DIM);
    }
    int place = Captions.column(calls.getFirst().seat());
    for (MadeCall made : calls) {
      double y = top + 1.5 * LINE + place / seats * SMALL_LINE;
      String text = Captions.call(made) + (made.remarks().alert() ? "*" : "");
      Ink ink = Captions.isRed(made.call()) ? Ink.RED : Ink.TEXT;
      small(4 + place % seats * width, y, text, Anchor.START, ink);
      place++;
    }
    return top + 1.5 * LINE + Math.ceilDiv(place, seats) * SMALL_LINE;
  }
}
