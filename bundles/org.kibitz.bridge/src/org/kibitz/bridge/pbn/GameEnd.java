package org.kibitz.bridge.pbn;

/**
 * Follows the tags and blank lines of a game, to tell where the next one starts.
 *
 * <p>The standard ends a game at a blank line. But people leave one out between games, and put one
 * inside a game. So a second deal always starts a game, and a blank line is passed over when the
 * lines up to the next one repeat no tag and bring more than headings. A {@code %} line after it
 * shows that it was meant.
 */
final class GameEnd {
  /** The tags of which a game that runs into the next has surely had its own. */
  private static final int BODY =
      1 << TagNames.DEAL | 1 << TagNames.AUCTION | 1 << TagNames.PLAY | 1 << TagNames.RESULT;

  /** How far past a blank line the rest of a game is looked for. */
  private static final int MAX_GAP_BYTES = 64 << 10;

  /** The standard tags seen, a bit each. */
  private int seen;

  private int firstId;

  /** The tag with which the next game starts if this one turns out to run into it, or 0. */
  private int firstRepeat;

  private boolean reached;

  /** The blank line that ends the game unless it is passed over, or -1; and the state there. */
  private int gap;

  private int gapLine;
  private int tagsAtGap;

  /** Whether what has come since that line belongs to the game, if no tag is repeated. */
  private boolean goesOn;

  private int strayLine;

  void clear() {
    seen = 0;
    firstRepeat = 0;
    reached = false;
    gap = -1;
    goesOn = false;
    strayLine = 0;
  }

  private static int bit(int id) {
    return id < TagNames.NOTE ? 1 << id : 0;
  }

  /** Takes the next tag, by the number of its name and its place in the game. */
  void tag(int id, int tag) {
    int bit = bit(id);
    boolean repeated = (seen & bit) != 0;
    if (gap >= 0) {
      reached = repeated || id == firstId || id == TagNames.EVENT && seen != 0;
      goesOn |= id >= TagNames.DEAL;
    } else if (repeated) {
      firstRepeat = firstRepeat == 0 ? tag : firstRepeat;
      reached = id == TagNames.DEAL || id == TagNames.AUCTION && firstRepeat < tag;
    } else if (tag == 0) {
      firstId = id;
    } else if ((bit & BODY) != 0) {
      firstRepeat = 0;
    }
    seen |= bit;
  }

  /** Takes a blank line after some tags. */
  void blankLine(int at, int line, int tags) {
    if (goesOn) {
      strayLine = strayLine == 0 ? gapLine : strayLine;
    }
    if (goesOn || gap < 0) {
      gap = at;
      gapLine = line;
      tagsAtGap = tags;
      goesOn = false;
    }
  }

  /** Takes a {@code %} line. */
  void directive() {
    reached |= gap >= 0 && !goesOn;
  }

  /** Takes a row of calls, cards or cells that follows a blank line. */
  void row() {
    goesOn = true;
  }

  /** Whether a tag has shown that the next game has begun. */
  boolean isReached() {
    return reached;
  }

  /** Whether an index is too far past a blank line to be part of the game. */
  boolean isOutOfReach(int at) {
    return gap >= 0 && at - gap > MAX_GAP_BYTES;
  }

  /** The index of the blank line that ends the game, or -1 if it runs into the next. */
  int gap() {
    return gap;
  }

  int gapLine() {
    return gapLine;
  }

  /** How many of the tags taken are this game's. */
  int tags() {
    return gap >= 0 ? tagsAtGap : firstRepeat;
  }

  /** The first blank line that was passed over, or 0. */
  int strayLine() {
    return strayLine;
  }
}
