package org.kibitz.bridge.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.board.Table;

/**
 * Moves through the boards of a stream, for one thread. A board is interpreted only as far as it is
 * asked about. What is wrong in the text is a fault of its board, never an exception.
 */
public interface BoardReader {
  /** Moves to the next board; false at the end. */
  boolean next() throws IOException;

  /** The offset in the whole text at which the board starts. */
  long offset();

  /** Whether the board may take anything from the text before it. */
  boolean inherits();

  /** The value of one of the tags that tables show, inherited or not; empty if unknown. */
  String tag(String name);

  /** Why nothing of the board is read, if it is over a limit; else empty. */
  String refusal();

  /** The contract and declarer, found with the least work. The result is left unknown. */
  Outcome contract();

  /** The traveller, which has no rows if the board has none. */
  default Table traveller() {
    return Table.EMPTY;
  }

  /** Replays the board, leaving out its text. The answer is reused by the next call. */
  Referee replay();

  /** All of the board. */
  Board board();

  /**
   * The place just after the board, with all that later boards may take from earlier ones; null
   * after a board that is too long to read.
   */
  @Nullable
  Bookmark bookmark();

  /** Every remaining board. */
  default List<Board> boards() throws IOException {
    List<Board> boards = new ArrayList<>();
    while (next()) {
      boards.add(board());
    }
    return boards;
  }

  /** A place between two boards. Immutable. */
  interface Bookmark {
    long offset();

    /** The same memory of earlier boards, at another place. */
    Bookmark movedTo(long offset, int line);

    /** A reader that goes on from here, given the text from {@link #offset} on. */
    BoardReader resume(InputStream rest, Decoder decoder);
  }
}
