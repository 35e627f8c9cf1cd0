package org.kibitz.draughts;

import org.kibitz.draughts.pdn.Comments;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.replay.PlyVisitor;
import org.kibitz.draughts.rules.Board;
import org.kibitz.draughts.rules.Captures;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.table.RowWriter.Decoder;

/**
 * The export's fast lane: lays out a legal game without variations straight from its replay, with
 * none of its positions built. It gives the text that {@link PdnWriter} gives for the whole game.
 */
final class PlainGame implements PlyVisitor {
  private final MoveText text;
  private final Variant variant;
  private final boolean algebraic;
  private final Decoder decoder;
  private final PdnText out;
  private int half;
  private int token;
  private boolean plain = true;

  private PlainGame(GameReplay replay, Position start, Decoder decoder, PdnText out) {
    this.decoder = decoder;
    this.out = out;
    text = replay.text();
    variant = start.variant();
    algebraic = replay.namesSquaresByLetter();
    half = TreeBuilder.firstHalf(text, start);
  }

  /** Lays out the game that has been played, and tells whether it was plain enough. */
  static boolean layOut(GameReplay replay, Decoder decoder, PdnText out) {
    Position start = replay.start();
    if (start == null || !replay.isPlain()) {
      return false;
    }
    var game = new PlainGame(replay, start, decoder, out);
    var tags = new PdnTags(new Details(replay.cutter(), game.variant.starter()), game.variant);
    out.begin(tags.from(start, game.algebraic, game.text.plies() > 0).named());
    replay.visit(game);
    game.upToMove();
    return game.plain;
  }

  @Override
  public void setUp(Board board) {}

  @Override
  public void stepped(Board board, int from, int to, boolean crowns) {
    move(from, '-', to);
  }

  @Override
  public void captured(Board board, Captures captures, int route) {
    plain &= !captures.needsPath(captures.from(route), captures.to(route), variant);
    move(captures.from(route), variant.type().captureSign(), captures.to(route));
  }

  private void move(int from, char sign, int to) {
    upToMove();
    token++;
    out.move(
        half++, variant.grid().name(from, algebraic), sign, variant.grid().name(to, algebraic));
  }

  private void upToMove() {
    for (; token < text.size() && text.kind(token) != MoveText.MOVE; token++) {
      switch (text.kind(token)) {
        case MoveText.MARK -> out.mark(text.text(token, decoder));
        case MoveText.COMMENT -> {
          String comment = Comments.oneLine(text.text(token, decoder));
          if (!comment.isEmpty()) {
            out.comment(comment);
          }
        }
        default -> plain = false;
      }
    }
  }
}
