package org.kibitz.draughts.replay;

import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.draughts.pdn.SquareCode;
import org.kibitz.draughts.rules.Grid;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.draughts.rules.TooManyCapturesException;

/** Puts into words why the line that was played last stopped at a token. */
public record Fault(MoveText text, LineReplay line, int token) {
  /**
   * The message.
   *
   * @param number the move's number, as in {@code 14…}
   * @param written the token's text
   */
  public String describe(Position before, String number, String written) {
    String limit = line.limit();
    if (text.kind(token) == MoveText.GAP) {
      return "the moves from " + number + " are not recorded, so the later ones cannot be played";
    }
    if (text.kind(token) == MoveText.SETUP && limit == null) {
      return "the setup is no position: " + ofSetup();
    }
    String move = number + " " + written;
    if (text.kind(token) == MoveText.UNREADABLE) {
      return move + " could not be read as a move";
    }
    return move + " could not be played: " + (limit == null ? objection(before) : limit);
  }

  private String ofSetup() {
    try {
      return line.setUp(text.fen(token), token + 1).toString();
    } catch (IllegalArgumentException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private String objection(Position before) {
    int from = line.square(text.from(token));
    int to = line.square(text.to(token));
    boolean fileAlone = SquareCode.onlyFile(text.from(token)) >= 0;
    if (to == Grid.NONE || from == Grid.NONE && !fileAlone) {
      int missing = from == Grid.NONE && !fileAlone ? text.from(token) : text.to(token);
      return "there is no square " + SquareCode.name(missing) + " in " + line.variant().name();
    }
    var referee = new Referee(before, SquareCode.isAlgebraic(text.to(token)));
    try {
      return fileAlone ? referee.objectionToShortMove(to) : referee.objection(from, to);
    } catch (TooManyCapturesException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
