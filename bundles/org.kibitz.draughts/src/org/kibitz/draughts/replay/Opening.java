package org.kibitz.draughts.replay;

import java.nio.charset.StandardCharsets;
import org.kibitz.draughts.pdn.MoveLexer;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.draughts.rules.Position;

/**
 * Moves that a user has typed, played as far as they go.
 *
 * @param fault why they stop before their end, or empty
 */
public record Opening(Position reached, int plies, String fault) {
  /** Plays moves, in any spelling that a file may have. */
  public static Opening play(Position start, String moves) {
    MoveText text = MoveLexer.typed(moves);
    if (!text.flaws().isEmpty()) {
      return new Opening(start, 0, "write moves only, as in '32-28 19-23' or 'c3-d4 f6-g5'");
    }
    var line = new LineReplay(start.variant(), text);
    int stop = line.play(start, 0);
    if (stop == LineReplay.COMPLETE) {
      String doubt =
          line.undecided().isEmpty() ? "" : "a move can be read in several ways; write it in full";
      return new Opening(line.position(), line.plies(), doubt);
    }
    String written =
        text.text(
            stop, (bytes, from, to) -> new String(bytes, from, to - from, StandardCharsets.UTF_8));
    Position before = line.limit() == null ? line.position() : start;
    String number = line.plies() / 2 + 1 + (line.plies() % 2 == 0 ? "." : "…");
    return new Opening(
        before, line.plies(), new Fault(text, line, stop).describe(before, number, written));
  }
}
