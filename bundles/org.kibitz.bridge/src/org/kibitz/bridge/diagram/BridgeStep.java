package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.notation.Step;

/** A moment of a deal: its start, or just after a card. */
public final class BridgeStep implements Step {
  private final @Nullable BridgeStep parent;
  private final @Nullable Position position;
  private final @Nullable Trick trick;
  private final int ply;

  private List<BridgeStep> next = List.of();

  private BridgeStep(
      @Nullable BridgeStep parent, @Nullable Position position, @Nullable Trick trick) {
    this.parent = parent;
    this.position = position;
    this.trick = trick;

    this.ply = parent == null ? 0 : parent.ply + 1;
  }

  /** The start of a board and the step after each card that can be replayed. */
  public static List<BridgeStep> lineOf(Board board) {
    List<Position> positions = board.positions();
    List<BridgeStep> line = new ArrayList<>();
    line.add(new BridgeStep(null, positions.isEmpty() ? null : positions.getFirst(), null));
    for (int card = 1; card < positions.size(); card++) {
      Trick trick = positions.get(card - 1).trick().then(board.play().cards().get(card - 1).card());
      BridgeStep before = line.getLast();
      line.add(new BridgeStep(before, positions.get(card), trick));
      before.next = List.of(line.getLast());
    }
    return List.copyOf(line);
  }

  /** The position, or null if the board has no contract to play. */
  public @Nullable Position position() {
    return position;
  }

  /** The trick on the table, which stays there when it is complete; null before the first lead. */
  public @Nullable Trick trick() {
    return trick;
  }

  /** The step after a legal card: the record's own if it has that card. Null if it is not legal. */
  public @Nullable BridgeStep play(Card card) {
    Position now = position;
    if (now == null || !now.isLegal(card)) {
      return null;
    }
    Trick longer = now.trick().then(card);
    for (BridgeStep step : next) {
      if (Objects.equals(longer, step.trick)) {
        return step;
      }
    }
    return new BridgeStep(this, now.play(card), longer);
  }

  @Override
  public @Nullable BridgeStep parent() {
    return parent;
  }

  @Override
  public List<BridgeStep> next() {
    return next;
  }

  @Override
  public int ply() {
    return ply;
  }

  @Override
  public boolean isStop() {
    return ply % Trick.SIZE == 0 || next.isEmpty();
  }
}
