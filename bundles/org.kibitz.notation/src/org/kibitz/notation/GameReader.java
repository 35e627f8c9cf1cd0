package org.kibitz.notation;

import java.io.IOException;
import java.util.function.Consumer;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.table.Place;
import org.kibitz.notation.table.RowWriter;

/**
 * Reads the games of one source. Its methods may run at the same time on different threads. What is
 * wrong in the text is a {@link Problem}, never an exception, and never hides the next game.
 */
public interface GameReader {
  /** Adds a row for each game, without replaying any, and with no work for unwanted columns. */
  void scan(RowWriter rows, Progress progress) throws IOException;

  /**
   * Adds rows, without cells, for enough games to cut the text into stretches of about some length,
   * and reports progress after each. A reader that can tell where a game starts without reading all
   * that comes before may leave the other games out.
   */
  default void scanSparsely(RowWriter rows, int stretchBytes, Progress progress)
      throws IOException {
    scan(rows, progress);
  }

  /**
   * The fewest threads that check a file faster than one does. A full scan beside the replay takes
   * most of a thread, so two gain only if {@link #scanSparsely} leaves games out.
   */
  default int fewestUsefulThreads() {
    return 3;
  }

  /** Reads and replays the game at a place that this reader's scan gave. */
  Game read(Place place) throws IOException;

  /**
   * Replays the games from one place up to an offset, and reports their problems in order. The
   * stretches of a file together give what the whole file gives.
   *
   * @param first {@link Place#FIRST}, which needs no scan, or a place that this reader's scan gave
   * @param end the size of the source, or the offset of a later place
   */
  Tally check(Place first, long end, Consumer<Problem> problems, Progress progress)
      throws IOException;
}
