package org.kibitz.draughts.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.kibitz.draughts.Outcome;
import org.kibitz.draughts.Players;
import org.kibitz.draughts.pdn.Header;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.replay.PlyVisitor;
import org.kibitz.draughts.rules.Board;
import org.kibitz.draughts.rules.Captures;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.index.Digests;
import org.kibitz.notation.index.Query;

/** Gives the index the {@link Digest} and the position keys of one game after another. */
final class DigestWriter implements PlyVisitor {
  private final Digests digests;
  private final Map<Variant, String> tags = new HashMap<>();
  private byte[] bytes = new byte[1024];
  private int length;

  DigestWriter(Digests digests) {
    this.digests = digests;
  }

  /** Adds the game that a replay has played. */
  void write(GameReplay replay) {
    Variant variant = replay.line().variant();
    int rating = meanRating(replay.cutter().header(), variant.starter());
    length = 0;
    add(result(Outcome.of(replay.cutter().result()), variant.starter()), rating >> Byte.SIZE);
    add(rating, 0);
    replay.visit(this);
    digests.add(tags.computeIfAbsent(variant, Variant::tag), bytes, length);
  }

  private static int result(Outcome outcome, Side starter) {
    if (outcome.isDecisive()) {
      return outcome.winner(starter) == Side.WHITE ? Digest.WHITE_WON : Digest.BLACK_WON;
    }
    return outcome == Outcome.DRAW ? Digest.DRAWN : Digest.NO_RESULT;
  }

  private static int meanRating(Header header, Side starter) {
    int white =
        Math.clamp(header.number(Players.rating(header, Side.WHITE, starter)), 0, Query.MAX_RANK);
    int black =
        Math.clamp(header.number(Players.rating(header, Side.BLACK, starter)), 0, Query.MAX_RANK);
    return white == 0 || black == 0 ? white + black : (white + black) / 2;
  }

  @Override
  public void setUp(Board board) {
    digests.key(board.key());
    Position position = board.position();
    if (length > Digest.LINE) {
      bytes[Digest.RESUMES] = 1;
    }
    if (position.equals(position.variant().start())) {
      add(Digest.START);
      return;
    }
    int[] occupied =
        IntStream.of(position.variant().grid().squares())
            .filter(square -> position.pieceAt(square) != null)
            .toArray();
    add(Digest.SETUP);
    add(position.turn().ordinal(), occupied.length);
    for (int square : occupied) {
      add(square, Digest.code(position.pieceAt(square)));
    }
  }

  @Override
  public void stepped(Board board, int from, int to, boolean crowns) {
    digests.key(board.key());
    if (crowns) {
      add(Digest.CROWN, from);
    }
    add(from, to);
  }

  @Override
  public void captured(Board board, Captures captures, int route) {
    for (int hop = 0; hop < captures.hops(route); hop++) {
      add(Digest.TAKE, captures.victim(route, hop));
    }
    stepped(board, captures.from(route), captures.to(route), captures.crowns(route));
  }

  private void add(int first, int second) {
    add(first);
    add(second);
  }

  private void add(int value) {
    if (length == bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * length);
    }
    bytes[length++] = (byte) value;
  }
}
