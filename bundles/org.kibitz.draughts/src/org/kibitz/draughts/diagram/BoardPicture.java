package org.kibitz.draughts.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Side;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;

/** Draws a board. Each square that is played on is a spot, whose number is the square. */
public final class BoardPicture {
  private static final double SQUARE = 48;
  private static final double MARGIN = 18;
  private static final double RADIUS = 18;

  /** A disc is seen from a little above: flattened, and with a side of this height. */
  private static final double FLATNESS = 0.8;

  private static final double THICKNESS = 5;

  /** How far above and below the middle a king's two discs lie. */
  private static final double STACK = 3;

  private final Scene scene;
  private final Grid grid;
  private final double margin;
  private final List<Shape> shapes = new ArrayList<>();

  /** Prepares to draw a scene. */
  public BoardPicture(Scene scene) {
    this.scene = scene;
    grid = scene.grid();
    margin = scene.algebraic() ? MARGIN : 1;
  }

  /** The picture. */
  public Picture draw() {
    return draw(Set.of(), Set.of());
  }

  /**
   * The picture, with hints for a move.
   *
   * @param pieces the squares to frame, whose pieces may move
   * @param targets the squares to dot, which a piece may go to
   */
  public Picture draw(Set<Integer> pieces, Set<Integer> targets) {
    double width = grid.width() * SQUARE;
    double height = grid.height() * SQUARE;
    shapes.add(new Shape.Box(margin, 1, width, height, 0, Ink.LIGHT_SQUARE, Ink.NONE));
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        square(column, row);
      }
    }
    shapes.add(new Shape.Box(margin, 1, width, height, 0, Ink.NONE, Ink.RULE));
    if (scene.algebraic()) {
      edges(height);
    }
    Move move = scene.lastMove();
    if (move != null && move.isCapture()) {
      capture(move);
    }
    pieces.forEach(this::frame);
    for (int square : grid.squares()) {
      Piece piece = scene.position().pieceAt(square);
      if (piece != null) {
        piece(piece, x(square), y(square));
      }
    }
    for (int square : targets) {
      shapes.add(new Shape.Oval(x(square), y(square), 7, 7, Ink.PATH, Ink.WHITE_PIECE));
    }
    return new Picture(width + margin + 1, height + margin + 1, shapes, scene.describe());
  }

  private void square(int column, int row) {
    double left = margin + column * SQUARE;
    double top = 1 + row * SQUARE;
    Ink ground = scene.ground(column, row);
    if (ground != Ink.LIGHT_SQUARE) {
      shapes.add(new Shape.Box(left, top, SQUARE, SQUARE, 0, ground, Ink.NONE));
    }
    int square = scene.squareAt(column, row);
    if (square == Grid.NONE) {
      return;
    }
    shapes.add(new Shape.Spot(left, top, SQUARE, SQUARE, square));
    if (!scene.algebraic()) {
      String number = grid.name(square, false);
      Ink ink = ground == Ink.LAST_MOVE ? Ink.CARD_BLACK : Ink.SQUARE_NUMBER;
      shapes.add(new Shape.Label(left + 1.5, top + 6, number, 9, Shape.Anchor.START, false, ink));
    }
  }

  private void edges(double height) {
    for (int column = 0; column < grid.width(); column++) {
      edgeLabel(margin + (column + 0.5) * SQUARE, height + 1 + MARGIN / 2, scene.fileName(column));
    }
    for (int row = 0; row < grid.height(); row++) {
      edgeLabel(MARGIN / 2, 1 + (row + 0.5) * SQUARE, scene.rankName(row));
    }
  }

  private void edgeLabel(double x, double y, String text) {
    shapes.add(new Shape.Label(x, y, text, 13, Shape.Anchor.MIDDLE, false, Ink.DIM));
  }

  /** The route, from a dot where it began, with a ring where each victim stood. */
  private void capture(Move move) {
    double[] points = new double[2 * move.path().size()];
    for (int i = 0; i < move.path().size(); i++) {
      points[2 * i] = x(move.path().get(i));
      points[2 * i + 1] = y(move.path().get(i));
    }
    shapes.add(new Shape.Line(points, 3, Ink.PATH));
    shapes.add(new Shape.Oval(points[0], points[1], 5, 5, Ink.PATH, Ink.NONE));
    for (int victim : move.victims()) {
      shapes.add(new Shape.Oval(x(victim), y(victim), 11, 11, Ink.PATH, Ink.NONE));
      Ink ground = scene.ground(scene.column(grid.column(victim)), scene.row(grid.row(victim)));
      shapes.add(new Shape.Oval(x(victim), y(victim), 8, 8, ground, Ink.NONE));
    }
  }

  private void piece(Piece piece, double x, double y) {
    if (piece.isKing()) {
      disc(piece.side(), x, y + STACK);
      disc(piece.side(), x, y - STACK);
      crown(x, y - STACK, piece.side() == Side.WHITE ? Ink.BLACK_PIECE : Ink.WHITE_PIECE);
    } else {
      disc(piece.side(), x, y);
      double ring = RADIUS * 0.62;
      shapes.add(new Shape.Oval(x, y, ring, ring * FLATNESS, Ink.NONE, edge(piece.side())));
    }
  }

  private void disc(Side side, double x, double y) {
    Ink fill = side == Side.WHITE ? Ink.WHITE_PIECE : Ink.BLACK_PIECE;
    shapes.add(new Shape.Oval(x, y + THICKNESS, RADIUS, RADIUS * FLATNESS, fill, edge(side)));
    shapes.add(new Shape.Oval(x, y, RADIUS, RADIUS * FLATNESS, fill, edge(side)));
  }

  private static Ink edge(Side side) {
    return side == Side.WHITE ? Ink.WHITE_EDGE : Ink.BLACK_EDGE;
  }

  private void crown(double x, double y, Ink ink) {
    outline(new double[] {-7, 5, -9, -4, -4, 0, 0, -7, 4, 0, 9, -4, 7, 5, -7, 5}, x, y, 1.8, ink);
  }

  private void frame(int square) {
    double r = SQUARE / 2 - 1.5;
    outline(new double[] {-r, -r, r, -r, r, r, -r, r, -r, -r}, x(square), y(square), 3, Ink.PATH);
  }

  private void outline(double[] points, double x, double y, double thickness, Ink ink) {
    Arrays.setAll(points, i -> points[i] + (i % 2 == 0 ? x : y));
    shapes.add(new Shape.Line(points, thickness, ink));
  }

  private double x(int square) {
    return margin + (scene.column(grid.column(square)) + 0.5) * SQUARE;
  }

  private double y(int square) {
    return 1 + (scene.row(grid.row(square)) + 0.5) * SQUARE;
  }
}
