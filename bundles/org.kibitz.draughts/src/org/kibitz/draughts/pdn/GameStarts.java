package org.kibitz.draughts.pdn;

import java.io.IOException;
import java.util.OptionalLong;
import org.kibitz.notation.io.ByteWindow;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;

/**
 * Finds where a game starts in the midst of a file, mostly without reading what comes before.
 *
 * <p>A tag at the start of a line is part of some game's tags, unless a comment closes soon after
 * it. A {@link GameCutter} that begins there may part tags differently from one that has read the
 * whole file, but both meet the same moves next, and agree from the end of those on.
 */
public final class GameStarts {
  /**
   * So many games in a row without moves make a list of positions, which has to be read through.
   */
  private static final int MOST_WITHOUT_MOVES = 8;

  private GameStarts() {}

  /**
   * The offset of a game at or soon after a goal, or the size of the source if there is none.
   *
   * @param known the offset of a game before the goal
   */
  public static long after(Source source, long known, long goal) throws IOException {
    if (goal >= source.size()) {
      return source.size();
    }
    OptionalLong tag = tagAfter(source, goal);
    OptionalLong start = tag.isPresent() ? afterMoves(source, tag.getAsLong()) : tag;
    return start.isPresent() ? start.getAsLong() : readUpTo(source, known, goal);
  }

  private static OptionalLong tagAfter(Source source, long offset) throws IOException {
    try (ByteWindow window = source.window(offset, Progress.NONE)) {
      byte[] bytes = window.bytes();
      int stop = window.limit() - (window.atEnd() ? 0 : GameCutter.MARGIN);
      for (int at = 1; at < stop; at++) {
        if (bytes[at] == '['
            && Syntax.isLineEnd(bytes[at - 1])
            && Syntax.isNameAndQuote(bytes, at + 1)
            && !Syntax.isClosedSoon(bytes, at, window.limit(), 1)) {
          return OptionalLong.of(window.offset(at));
        }
      }
      return OptionalLong.empty();
    }
  }

  private static OptionalLong afterMoves(Source source, long tag) throws IOException {
    try (ByteWindow window = source.window(tag, Progress.NONE)) {
      var cutter = new GameCutter(source, window);
      for (int game = 0; game < MOST_WITHOUT_MOVES && cutter.next(); game++) {
        if (cutter.hasWholeBody()) {
          return OptionalLong.of(cutter.next() ? cutter.offset() : source.size());
        }
      }
      return OptionalLong.empty();
    }
  }

  private static long readUpTo(Source source, long known, long goal) throws IOException {
    try (ByteWindow window = source.window(known, Progress.NONE)) {
      var cutter = new GameCutter(source, window);
      while (cutter.next()) {
        if (cutter.offset() >= goal) {
          return cutter.offset();
        }
      }
      return source.size();
    }
  }
}
