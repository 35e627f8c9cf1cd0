package org.kibitz.draughts.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.notation.Step;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Query;
import org.kibitz.notation.table.Choice;

/** {@link Material}, with a field for each piece. */
final class MaterialForm implements Form {
  private final Field board;
  private final Field swap = Field.toggle("swap", "Also swap colours", COLUMNS);

  MaterialForm() {
    var choices = new ArrayList<>(Variants.choices());
    choices.addFirst(new Choice("", "Any kind of draughts"));
    board = Field.choice("variant", "Game", choices, COLUMNS);
  }

  private static Field count(Piece piece) {
    return Field.text(piece.name(), piece.side() + (piece.isKing() ? " kings" : " men"), "any", 1);
  }

  @Override
  public String title() {
    return "Material";
  }

  @Override
  public List<Field> fields() {
    return List.of(
        board,
        count(Piece.WHITE_MAN),
        count(Piece.WHITE_KING),
        count(Piece.BLACK_MAN),
        count(Piece.BLACK_KING),
        swap);
  }

  @Override
  public Query<?> query(Map<String, String> values, @Nullable Step shown) {
    List<String> typed = Stream.of(Piece.values()).map(piece -> count(piece).in(values)).toList();
    if (typed.stream().allMatch(String::isEmpty)) {
      throw new IllegalArgumentException("say how many men or kings a side has");
    }
    int[] counts =
        typed.stream().mapToInt(text -> Material.count(text.isEmpty() ? "*" : text)).toArray();
    return new Material(counts).query(Variants.named(board.in(values)), !swap.in(values).isEmpty());
  }
}
