package org.kibitz.draughts;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.notation.Game;
import org.kibitz.notation.GameFile;
import org.kibitz.notation.GameWriter;
import org.kibitz.notation.io.Source;
import org.kibitz.notation.table.Place;

/**
 * Writes games as PDN 3.0, with every tag, comment and variation. Moves that could not be played
 * stay as they were written, but for a sign that could open a tag or a comment. A game that a limit
 * kept from being read whole is refused.
 */
final class PdnWriter implements GameWriter {
  private final Writer out;
  private final PdnText text = new PdnText();

  PdnWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(Game written) throws IOException {
    var game = (DraughtsGame) written;
    if (!game.omission.isEmpty()) {
      throw new IOException(game.omission + ", so the export stops before it");
    }
    Ply start = game.start();
    text.begin(
        new PdnTags(game.details, game.variant())
            .from(
                game.hasPosition() ? start.position() : null,
                game.isAlgebraic(),
                !start.next().isEmpty())
            .named());
    game.entries.forEach(entry -> add(entry, game.isAlgebraic()));
    out.write(text.end());
  }

  @Override
  public void write(GameFile file, List<Place> places) throws IOException {
    try {
      ((PdnReader) file.reader())
          .replay(places, (number, replay) -> write(file.source(), replay, number));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void write(Source source, GameReplay replay, int number) throws IOException {
    if (PlainGame.layOut(replay, source::decode, text)) {
      out.write(text.end());
    } else {
      write(new DraughtsGame(source, replay, number));
    }
  }

  private void add(Entry entry, boolean algebraic) {
    switch (entry) {
      case Entry.Played move -> text.move(move.half(), standard(move, algebraic));
      case Entry.Mark mark -> text.mark(mark.text());
      case Entry.Comment comment -> text.comment(comment.text());
      case Entry.Setup setup -> {
        Ply ply = setup.ply();
        text.setup(ply == null ? setup.fen() : Fen.write(ply.position(), algebraic));
      }
      case Entry.Sign sign -> text.sign(sign);
    }
  }

  private static String standard(Entry.Played entry, boolean algebraic) {
    Ply ply = entry.ply();
    Ply parent = ply == null ? null : ply.parent();
    Move move = ply == null ? null : ply.move();
    return parent == null || move == null
        ? entry.written().replaceAll("[\\[{;%]", "_")
        : new Referee(parent.position(), algebraic).write(move);
  }
}
