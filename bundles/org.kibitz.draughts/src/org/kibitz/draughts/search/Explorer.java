package org.kibitz.draughts.search;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Position;
import org.kibitz.notation.index.Query;

/** Sifts one variant's games for a position, and counts their results by the move that followed. */
final class Explorer implements Query.Sifter {
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final Position position;
  private final LineSifter line;
  private final OptionalLong key;
  private final boolean atStart;
  private final Results endings = new Results();

  /** The moves seen so far, by signature, in a table that is at most half full. */
  private long[] signatures = new long[64];

  private @Nullable Results[] results = new @Nullable Results[signatures.length];
  private int seen;

  Explorer(Position position) {
    this.position = position;
    key = OptionalLong.of(position.key());
    atStart = position.equals(position.variant().start());
    var squares = IntStream.of(position.variant().grid().squares());
    int pieces = (int) squares.filter(square -> position.pieceAt(square) != null).count();
    var goal = new Goal((square, piece) -> piece == position.pieceAt(square) ? 0 : 1, 0, pieces);
    line = new LineSifter(position.variant(), goal, goal, position.turn());
  }

  Position position() {
    return position;
  }

  @Override
  public OptionalLong key() {
    return key;
  }

  /** Every game passes the start, and its first move is all that has to be counted there. */
  @Override
  public boolean needsOnlyHead(byte[] heads, int from) {
    int at = from + Digest.LINE;
    return atStart
        && (heads[at] & 0xFF) == Digest.START
        && (heads[at + 1] & 0xFF) < Digest.SQUARES
        && heads[at + 1] != heads[at + 2];
  }

  @Override
  public int sift(byte[] digest, int from, int to) {
    int ply = line.sift(digest, from, to);
    if (ply != Query.MISS) {
      after(digest, line.next(), to).add(digest[from + Digest.RESULT], line.rank());
    }
    return ply;
  }

  @Override
  public int rank() {
    return line.rank();
  }

  /** The games that have no move after the position. */
  Results endings() {
    return endings;
  }

  /** Shows each move that was played. */
  void forEachMove(BiConsumer<Move, Results> action) {
    for (Move move : seen == 0 ? List.<Move>of() : position.legalMoves()) {
      long signature =
          ends(move.from(), move.to()) + (move.crowns() ? mark(Digest.CROWN, move.from()) : 0);
      for (int victim : move.victims()) {
        signature += mark(Digest.TAKE, victim);
      }
      Results played = results[slot(signature)];
      if (played != null) {
        action.accept(move, played);
      }
    }
  }

  /** The results of the move at a place in a digest. */
  private Results after(byte[] digest, int from, int to) {
    long signature = 0;
    for (int at = from; at < to && (digest[at] & 0xFF) <= Digest.CROWN; at += 2) {
      int code = digest[at] & 0xFF;
      if (code < Digest.SQUARES) {
        return resultsOf(signature + ends(code, digest[at + 1] & 0xFF));
      }
      signature += mark(code, digest[at + 1] & 0xFF);
    }
    return endings;
  }

  private Results resultsOf(long signature) {
    Results known = results[slot(signature)];
    if (known == null) {
      if (2 * ++seen > signatures.length) {
        grow();
      }
      known = new Results();
      keep(signature, known);
    }
    return known;
  }

  private void grow() {
    long[] oldSignatures = signatures;
    @Nullable Results[] oldResults = results;
    signatures = new long[2 * oldSignatures.length];
    results = new @Nullable Results[signatures.length];
    for (int slot = 0; slot < oldResults.length; slot++) {
      Results kept = oldResults[slot];
      if (kept != null) {
        keep(oldSignatures[slot], kept);
      }
    }
  }

  private void keep(long signature, Results kept) {
    int slot = slot(signature);
    signatures[slot] = signature;
    results[slot] = kept;
  }

  private int slot(long signature) {
    int slot = (int) (signature * SPREAD >>> Integer.SIZE) & signatures.length - 1;
    while (results[slot] != null && signatures[slot] != signature) {
      slot = slot + 1 & signatures.length - 1;
    }
    return slot;
  }

  // A signature is a sum, so that it does not depend on the order in which the victims fall.
  private static long ends(int from, int to) {
    return from << Byte.SIZE | to;
  }

  private static long mark(int code, int square) {
    long mixed = ends(code, square) * SPREAD;
    return (mixed ^ mixed >>> Integer.SIZE) * SPREAD;
  }
}
