package org.kibitz.draughts.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.Ply;
import org.kibitz.draughts.diagram.BoardPicture;
import org.kibitz.draughts.diagram.Scene;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.Step;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Query;

/** A {@link BoardPattern}, typed or set up on a board. */
final class PatternForm implements Form {
  /** The part of a square that the cross on an empty one leaves clear at each side. */
  private static final double CROSS_INSET = 0.3;

  private final Field board = Field.choice("variant", "Game", Variants.choices(), 2);
  private final Field text = Field.text("pattern", "Pattern", "W27,28:B16,K18:E22", 2);
  private final Field swap = Field.toggle("swap", "Also swap colours", 2);
  private final Field take = Field.button("take", "From board", 1);

  @Override
  public String title() {
    return "Pattern";
  }

  @Override
  public List<Field> fields() {
    return List.of(board, text, swap, take, Field.button("clear", "Clear", 1));
  }

  @Override
  public Query<?> query(Map<String, String> values, @Nullable Step shown) {
    if (text.in(values).isEmpty()) {
      throw new IllegalArgumentException(
          "click squares to step through the pieces; right-click one that must be empty");
    }
    return BoardPattern.query(text.in(values), variants(values), !swap.in(values).isEmpty());
  }

  @Override
  public Optional<Picture> picture(Map<String, String> values) {
    BoardPattern pattern = pattern(values);
    Position pieces = pattern.pieces();
    var scene = new Scene(pieces, null, pieces.variant().isAlgebraic(), false);
    Picture plain = new BoardPicture(scene).draw();
    var shapes = new ArrayList<>(plain.shapes());
    for (Shape shape : plain.shapes()) {
      if (shape instanceof Shape.Spot spot && pattern.mustBeEmpty(spot.id())) {
        double left = spot.x() + CROSS_INSET * spot.width();
        double top = spot.y() + CROSS_INSET * spot.height();
        double size = (1 - 2 * CROSS_INSET) * spot.width();
        shapes.add(new Shape.Line(new double[] {left, top, left + size, top + size}, 4, Ink.PATH));
        shapes.add(new Shape.Line(new double[] {left, top + size, left + size, top}, 4, Ink.PATH));
      }
    }
    return Optional.of(new Picture(plain.width(), plain.height(), shapes, "Pattern: " + pattern));
  }

  @Override
  public Map<String, String> clicked(Map<String, String> values, int spot, boolean first) {
    BoardPattern pattern = pattern(values);
    pattern.cycle(spot, first);
    return Map.of(text.id(), pattern.toString());
  }

  @Override
  public Map<String, String> pressed(String button, @Nullable Step shown) {
    if (!button.equals(take.id())) {
      return Map.of(text.id(), "");
    }
    if (!(shown instanceof Ply ply)) {
      return Map.of();
    }
    String variant = Variants.number(ply.position().variant().type());
    return Map.of(board.id(), variant, text.id(), BoardPattern.write(ply.position()));
  }

  private Variants variants(Map<String, String> values) {
    return Variants.named(board.in(values));
  }

  /** The typed pattern, or a bare board while the text is none. */
  private BoardPattern pattern(Map<String, String> values) {
    Variant variant = Variant.parse(board.in(values));
    try {
      return BoardPattern.parse(text.in(values), variant);
    } catch (IllegalArgumentException e) {
      return new BoardPattern(variant);
    }
  }
}
