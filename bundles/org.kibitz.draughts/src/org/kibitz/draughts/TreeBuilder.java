package org.kibitz.draughts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.Comments;
import org.kibitz.draughts.pdn.Flaw;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.draughts.replay.Fault;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.replay.LineReplay;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Piece;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.RowWriter.Decoder;

/**
 * Makes the steps and the record of a game whose main line has been played, playing its variations
 * on the way. It recurses once for each level of them, which the lexer bounds.
 */
final class TreeBuilder {
  /** A game reports no more flaws than this; the rest would only bury them. */
  private static final int MOST_FLAWS = 20;

  private final Decoder decoder;
  private final MoveText text;
  private final LineReplay line;
  private final boolean algebraic;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Flaw> flaws = new ArrayList<>();
  private final Ply start;

  TreeBuilder(Source source, GameReplay replay, boolean algebraic) {
    decoder = source::decode;
    this.algebraic = algebraic;
    text = replay.text();
    line = replay.line();
    flaws.addAll(replay.flaws());
    flaws.addAll(text.flaws());
    Position position = replay.start();
    if (position == null) {
      Variant variant = line.variant();
      start = Ply.first(new Position.Builder(variant).toMove(variant.starter()), 2);
      start.stopWith(replay.flaws().getLast().message());
      follow(0, null, start.half(), 0, 0);
    } else {
      start = Ply.first(position, firstHalf(text, position));
      follow(0, start, start.half(), replay.stop(), 0);
    }
    flaws.sort(Comparator.comparingInt(Flaw::at));
  }

  Ply start() {
    return start;
  }

  List<Entry> entries() {
    return entries;
  }

  List<Flaw> flaws() {
    return flaws;
  }

  /** Checkers books number a problem from its first move, whoever makes it. */
  static int firstHalf(MoveText text, Position position) {
    boolean outOfTurn = position.turn() != position.variant().starter();
    boolean reply =
        text.firstNumber() == 0 || position.turn() == Side.BLACK
            ? outOfTurn || text.startsWithReply()
            : outOfTurn && text.startsWithReply();
    return 2 * Math.max(1, text.firstNumber()) + (reply ? 1 : 0);
  }

  /**
   * Records a line that has been played up to a stop, and returns its first step.
   *
   * @param from the step before the line, or null if the game never gets there
   */
  private @Nullable Ply follow(int first, @Nullable Ply from, int firstHalf, int stop, int depth) {
    Ply[] plies = steps(first, from, stop, depth);
    Ply before = from;
    Ply current = from;
    int half = firstHalf;
    int taken = 0;
    for (int token = first; token < text.size() && text.kind(token) != MoveText.CLOSE; token++) {
      switch (text.kind(token)) {
        case MoveText.MOVE, MoveText.UNREADABLE -> {
          before = current;
          current = taken < plies.length ? plies[taken++] : null;
          String written = current == null ? text.text(token, decoder) : current.written();
          entries.add(new Entry.Played(written, half++, current));
        }
        case MoveText.SETUP -> {
          current = taken < plies.length ? plies[taken++] : null;
          before = current;
          entries.add(new Entry.Setup(text.fen(token), current));
        }
        case MoveText.OPEN -> {
          variation(token, before, current, Math.max(firstHalf, half - 1), depth + 1);
          token = text.closing(token);
        }
        case MoveText.GAP -> entries.add(Entry.Sign.GAP);
        case MoveText.MARK -> entries.add(new Entry.Mark(text.text(token, decoder)));
        default -> comment(text.text(token, decoder));
      }
    }
    return plies.length == 0 ? null : plies[0];
  }

  /** The steps of a line, linked in order, up to the move that cannot be played. */
  private Ply[] steps(int first, @Nullable Ply from, int stop, int depth) {
    if (from == null) {
      return new Ply[0];
    }
    List<Ply> plies = new ArrayList<>();
    Ply current = from;
    int end = Math.min(stop, text.size());
    for (int token = first; token < end && text.kind(token) != MoveText.CLOSE; token++) {
      int kind = text.kind(token);
      if (kind == MoveText.MOVE || kind == MoveText.SETUP) {
        Ply next = step(current, token);
        if (depth == 0 || current != from) {
          current.continueWith(next);
        }
        plies.add(next);
        current = next;
      }
      token = kind == MoveText.OPEN ? text.closing(token) : token;
    }
    if (stop != LineReplay.COMPLETE) {
      report(current, stop, depth, depth == 0 || current != from);
    }
    return plies.toArray(Ply[]::new);
  }

  private Ply step(Ply before, int token) {
    if (text.kind(token) == MoveText.SETUP) {
      return before.then(null, "", line.setUp(text.fen(token), token + 1));
    }
    Move move = line.move(before.position(), token);
    Ply ply = before.then(move, text.text(token, decoder), line.after(before.position(), move));
    if (flaws.size() < MOST_FLAWS && line.undecided().contains(token)) {
      String meant = new Referee(before.position(), algebraic).write(move);
      String doubt = " can be read in several ways that the later moves allow; it was read as ";
      flaws.add(Flaw.warning(text.start(token), ply.numbered() + doubt + meant));
    }
    return ply;
  }

  /** A variation replaces the move before it. Some go on from that move instead. */
  private void variation(int open, @Nullable Ply before, @Nullable Ply after, int half, int depth) {
    Ply from = before;
    int stop = before == null ? open : line.play(before.position(), open + 1);
    if (before != null && after != null && stop != LineReplay.COMPLETE && line.plies() == 0) {
      int firstMove = text.nextMove(open + 1);
      int square = firstMove < 0 ? Grid.NONE : line.square(text.from(firstMove));
      Piece mover = square == Grid.NONE ? null : after.position().pieceAt(square);
      if (mover != null && mover.side() == after.position().turn()) {
        from = after;
        stop = line.play(after.position(), open + 1);
      }
    }
    entries.add(Entry.Sign.OPEN);
    Ply first = follow(open + 1, from, from == null ? half : from.half(), stop, depth);
    if (from != null && first != null) {
      from.branchTo(first);
    }
    entries.add(Entry.Sign.CLOSE);
  }

  private void comment(String comment) {
    String oneLine = Comments.oneLine(comment);
    if (!oneLine.isEmpty()) {
      entries.add(new Entry.Comment(oneLine));
    }
  }

  private void report(Ply last, int token, int depth, boolean endsThere) {
    if (depth > 0 && flaws.size() >= MOST_FLAWS) {
      return;
    }
    String written = Comments.shortened(text.text(token, decoder));
    String message =
        new Fault(text, line, token).describe(last.position(), Ply.number(last.half()), written);
    if (endsThere) {
      last.stopWith(message);
    }
    int at = text.start(token);
    flaws.add(
        depth == 0 ? Flaw.error(at, message) : Flaw.warning(at, "in a variation, " + message));
  }
}
