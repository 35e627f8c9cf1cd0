package org.kibitz.draughts;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Position;
import org.kibitz.notation.Step;

/** A position in a game: its start, or what a move or a setup led to. */
public final class Ply implements Step {
  private final @Nullable Ply parent;
  private final Position position;
  private final @Nullable Move move;
  private final String written;
  private final int ply;
  private final int half;

  private List<Ply> next = List.of();
  private String stop = "";

  private Ply(
      @Nullable Ply parent, Position position, @Nullable Move move, String written, int half) {
    this.parent = parent;
    this.position = position;
    this.move = move;
    this.written = written;
    this.half = half;

    ply = parent == null ? 0 : parent.ply + (move == null ? 0 : 1);
  }

  static Ply first(Position position, int half) {
    return new Ply(null, position, null, "", half);
  }

  /** The step after a move, or after a setup if there is none. This one does not list it yet. */
  Ply then(@Nullable Move played, String text, Position after) {
    return new Ply(this, after, played, text, played == null ? half : half + 1);
  }

  /** The position. */
  public Position position() {
    return position;
  }

  /** The move that led here, or null at the start and after a setup. */
  public @Nullable Move move() {
    return move;
  }

  /** That move as it is written, or empty. */
  public String written() {
    return written;
  }

  /** That move with its number, as in {@code 14… 19x28}, or empty. */
  public String numbered() {
    return move == null ? "" : number(half - 1) + " " + written;
  }

  /** Whether that move is the second of those that share its number. */
  public boolean isReply() {
    return half % 2 == 0;
  }

  @Override
  public @Nullable Ply parent() {
    return parent;
  }

  @Override
  public List<Ply> next() {
    return next;
  }

  @Override
  public int ply() {
    return ply;
  }

  /** Twice the number of the next move, plus one if it is a reply. */
  int half() {
    return half;
  }

  /** A move's number as books print it. */
  static String number(int half) {
    return half / 2 + (half % 2 == 0 ? "." : "…");
  }

  /** Why the line goes no further, or empty. */
  String stop() {
    return stop;
  }

  void stopWith(String reason) {
    stop = reason;
  }

  /** Sets the step that goes on with this one's own line. */
  void continueWith(Ply own) {
    next = List.of(own);
  }

  /** Lists the first step of a variation, unless it would pass for the rest of a line that ends. */
  void branchTo(Ply variation) {
    if (!next.isEmpty()) {
      next = next.size() == 1 ? new ArrayList<>(next) : next;
      next.add(variation);
    }
  }
}
