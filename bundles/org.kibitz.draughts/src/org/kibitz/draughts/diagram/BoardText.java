package org.kibitz.draughts.diagram;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Side;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;

/** Sets a board in characters, as large as the view has room for. */
public final class BoardText {
  private static final int RANK_COLUMNS = 3;

  /** The blocks that fill the lowest eighths of a cell, from none to seven. */
  private static final String LOWER_BLOCKS = " ▁▂▃▄▅▆▇";

  private static final int EIGHTHS = 8;

  /**
   * The shapes of a man and a king, a string for each line of a square. A digit fills that many
   * eighths of its cell from below, and a letter from a to h as many from above; anything else
   * stands for itself.
   */
  private record Size(List<String> man, List<String> king) {
    int columns() {
      return man.getFirst().length();
    }

    int rows() {
      return man.size();
    }
  }

  private static final List<Size> COLOURED =
      List.of(
          new Size(
              List.of(" 145541 ", "▗hhhhhh▖", "▝hhhhhh▘", " adeeda "),
              List.of(" 356653 ", "▐hhhhhh▌", "▗666666▖", " dfggfd ")),
          new Size(List.of(" 4664 ", "▐hhhh▌", " dffd "), List.of("▗5775▖", "▝ffff▘", "▝fggf▘")),
          new Size(List.of("▗66▖", "▝ff▘"), List.of("▗55▖", "▗55▖")),
          new Size(List.of(" ● "), List.of(" ♚ ")));

  private static final Size PLAIN_WHITE = new Size(List.of(" w "), List.of(" W "));
  private static final Size PLAIN_BLACK = new Size(List.of(" b "), List.of(" B "));

  private final Scene scene;
  private final Grid grid;
  private final boolean colour;
  private final Size size;

  /** Prepares to set a scene. */
  public BoardText(Scene scene, Viewpoint view) {
    this.scene = scene;
    grid = scene.grid();
    colour = view.colour();
    int columns = view.columns() - (scene.algebraic() ? RANK_COLUMNS : 0);
    int rows = view.rows() - (scene.algebraic() ? 1 : 0);
    size =
        COLOURED.stream()
            .filter(s -> colour && s.columns() * grid.width() <= columns)
            .filter(s -> s.rows() * grid.height() <= rows)
            .findFirst()
            .orElse(COLOURED.getLast());
  }

  /** The lines. Without colour the pieces are w and b, or W and B for kings, inside a frame. */
  public List<List<Span>> lines() {
    List<List<Span>> lines = new ArrayList<>();
    frame(lines, "┌", "┐");
    for (int row = 0; row < grid.height(); row++) {
      for (int line = 0; line < size.rows(); line++) {
        lines.add(line(row, line));
      }
    }
    frame(lines, "└", "┘");
    if (scene.algebraic()) {
      var files = new StringBuilder(" ".repeat(RANK_COLUMNS + (colour ? 0 : 1)));
      for (int column = 0; column < grid.width(); column++) {
        files.append(centred(scene.fileName(column)));
      }
      lines.add(List.of(Span.of(files.toString().stripTrailing(), Ink.DIM)));
    }
    return lines;
  }

  private void frame(List<List<Span>> lines, String left, String right) {
    if (!colour) {
      String indent = " ".repeat(scene.algebraic() ? RANK_COLUMNS : 0);
      lines.add(
          List.of(Span.plain(indent + left + "─".repeat(grid.width() * size.columns()) + right)));
    }
  }

  private List<Span> line(int row, int line) {
    List<Span> spans = new ArrayList<>();
    boolean middle = line == (size.rows() - 1) / 2;
    if (scene.algebraic()) {
      spans.add(Span.of("%2s ".formatted(middle ? scene.rankName(row) : ""), Ink.DIM));
    }
    for (int column = 0; column < grid.width(); column++) {
      spans.addAll(cell(column, row, line, middle));
    }
    if (!colour) {
      spans.add(scene.algebraic() ? 1 : 0, Span.plain("│"));
      spans.add(Span.plain("│"));
    }
    return spans;
  }

  private List<Span> cell(int column, int row, int line, boolean middle) {
    int square = scene.squareAt(column, row);
    Piece piece = square == Grid.NONE ? null : scene.position().pieceAt(square);
    Ink ground = colour ? scene.ground(column, row) : Ink.NONE;
    if (piece == null) {
      String label = square != Grid.NONE && middle ? label(square) : "";
      return List.of(
          new Span(centred(label), colour ? Ink.SQUARE_NUMBER : Ink.NONE, ground, false));
    }
    boolean white = piece.side() == Side.WHITE;
    Size shapes = colour ? size : white ? PLAIN_WHITE : PLAIN_BLACK;
    String text = (piece.isKing() ? shapes.king() : shapes.man()).get(line);
    if (!colour) {
      return List.of(Span.plain(text));
    }
    Ink ink = white ? Ink.WHITE_PIECE : Ink.BLACK_PIECE;
    return text.chars().mapToObj(code -> block((char) code, ink, ground)).toList();
  }

  /** Fonts have no upper blocks, so those are lower ones with the two colours exchanged. */
  private static Span block(char code, Ink ink, Ink ground) {
    if (code >= 'a' && code <= 'h') {
      return new Span("" + LOWER_BLOCKS.charAt(EIGHTHS - (code - 'a' + 1)), ground, ink, false);
    }
    char letter = Character.isDigit(code) ? LOWER_BLOCKS.charAt(code - '0') : code;
    return new Span("" + letter, ink, ground, false);
  }

  private String label(int square) {
    if (scene.algebraic()) {
      return colour ? "" : "·";
    }
    return grid.name(square, false);
  }

  private String centred(String text) {
    int spare = size.columns() - text.length();
    return " ".repeat(spare / 2) + text + " ".repeat(spare - spare / 2);
  }
}
