package org.kibitz.draughts.search;

import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.Ply;
import org.kibitz.notation.Step;
import org.kibitz.notation.index.Form;
import org.kibitz.notation.index.Query;

/** The opening explorer: searches for the position on the board, or for one that is typed. */
final class PositionForm implements Form {
  private static final Field FEN =
      Field.text("fen", "FEN or moves", "The position on the board", COLUMNS);

  @Override
  public String title() {
    return "Position";
  }

  @Override
  public List<Field> fields() {
    return List.of(FEN);
  }

  @Override
  public boolean followsBoard(Map<String, String> values) {
    return FEN.in(values).isEmpty();
  }

  @Override
  public Query<?> query(Map<String, String> values, @Nullable Step shown) {
    if (!followsBoard(values)) {
      return PositionQuery.typed(FEN.in(values), Variants.ALL);
    }
    if (shown instanceof Ply ply) {
      return PositionQuery.of(ply.position());
    }
    throw new IllegalArgumentException("open a draughts game, or type a FEN");
  }
}
