package org.kibitz.bridge.diagram;

import java.util.List;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.Par;
import org.kibitz.bridge.solver.analysis.ParContract;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.notation.diagram.Shape.Anchor;

/** Draws the double-dummy grid and par in a corner of the card table. */
final class GridPicture {
  private static final double CELL_WIDTH = 40;
  private static final double CELL_HEIGHT = 22;
  private static final double SEAT_WIDTH = 28;
  private static final double LINE = 19;
  private static final int PARS_A_LINE = 2;

  private GridPicture() {}

  /** Adds the shapes, from a top left corner. Tricks that make a contract stand out. */
  static void draw(Board board, TrickTable table, double x, double y, List<Shape> shapes) {
    double height = (TrickTable.DECLARERS.size() + 1) * CELL_HEIGHT + 6;
    shapes.add(
        new Shape.Box(
            x,
            y,
            SEAT_WIDTH + TrickTable.STRAINS.size() * CELL_WIDTH + 6,
            height,
            6,
            Ink.CARD,
            Ink.NONE));
    double left = x + SEAT_WIDTH;
    for (Strain strain : TrickTable.STRAINS) {
      Ink ink = Captions.isRed(Call.bid(1, strain)) ? Ink.CARD_RED : Ink.CARD_BLACK;
      double top = y + 2;
      shapes.add(cell(left, top, CELL_WIDTH, strain.symbol(), true, ink));
      for (Seat seat : TrickTable.DECLARERS) {
        top += CELL_HEIGHT;
        int tricks = table.tricks(seat, strain);
        boolean makes = tricks > Contract.BOOK;
        if (makes) {
          shapes.add(
              new Shape.Box(
                  left + 1, top + 1, CELL_WIDTH - 2, CELL_HEIGHT - 2, 4, Ink.CARD_IDLE, Ink.NONE));
        }
        shapes.add(cell(left, top, CELL_WIDTH, "" + tricks, makes, Ink.CARD_BLACK));
        int spot =
            TablePicture.FIRST_GRID_SPOT + Seat.ALL.size() * strain.ordinal() + seat.ordinal();
        shapes.add(new Shape.Spot(left, top, CELL_WIDTH, CELL_HEIGHT, spot));
      }
      left += CELL_WIDTH;
    }
    for (Seat seat : TrickTable.DECLARERS) {
      double top = y + 2 + (TrickTable.DECLARERS.indexOf(seat) + 1) * CELL_HEIGHT;
      shapes.add(cell(x, top, SEAT_WIDTH, "" + seat.letter(), true, Ink.CARD_BLACK));
    }
    Par par = Study.par(board, table);
    if (par != null) {
      par(par, x + 2, y + height + 15, shapes);
    }
  }

  private static Shape cell(double x, double y, double width, String text, boolean bold, Ink ink) {
    return new Shape.Label(x + width / 2, y + CELL_HEIGHT / 2, text, 16, Anchor.MIDDLE, bold, ink);
  }

  private static void par(Par par, double x, double y, List<Shape> shapes) {
    shapes.add(new Shape.Label(x, y, Captions.par(par), 17, Anchor.START, true, Ink.CLOTH_TEXT));
    List<String> contracts = par.contracts().stream().map(ParContract::symbol).toList();
    int perLine = Math.max(PARS_A_LINE, Math.ceilDiv(contracts.size(), 2));
    for (int at = 0; at < contracts.size(); at += perLine) {
      String line =
          String.join(", ", contracts.subList(at, Math.min(at + perLine, contracts.size())));
      double size = 16.0 * PARS_A_LINE / perLine;
      shapes.add(
          new Shape.Label(
              x, y + (at / perLine + 1) * LINE, line, size, Anchor.START, false, Ink.CLOTH_TEXT));
    }
  }

  /** The same in words. */
  static String description(Board board, TrickTable table) {
    var text =
        new StringBuilder(" Double-dummy tricks in no-trumps, spades, hearts, diamonds and clubs.");
    for (Seat seat : TrickTable.DECLARERS) {
      text.append(' ').append(seat.title()).append(':');
      TrickTable.STRAINS.forEach(strain -> text.append(' ').append(table.tricks(seat, strain)));
      text.append('.');
    }
    Par par = Study.par(board, table);
    return par == null ? text.toString() : text + " Par " + par.text() + ".";
  }
}
