package org.kibitz.bridge.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.io.ByteWindow;

/**
 * Cuts a stream into stretches of one board each, in bounded memory. The stretches follow one
 * another without a gap, so writing each in turn gives back the stream. Indexes are into {@link
 * #bytes()}, and hold until the next stretch.
 *
 * <p>It takes a stream, where other kinds of game take a {@link ByteWindow}, because deals also
 * come from a pipe and in a browser, where there is no file.
 */
public abstract class Lexer {
  /** The most text that one board may have. */
  private static final int MAX_BOARD_BYTES = ByteWindow.MAX_GAME_BYTES;

  /** The most text that one tag of PBN or one value of LIN may have. */
  protected static final int MAX_TAG_BYTES = 64 << 10;

  /** The most words and lines that one board may have. Each may become an object. */
  protected static final int MAX_WORDS = 200_000;

  /** What a comment counts for, since each becomes a paragraph wherever the board is shown. */
  public static final int WORDS_A_COMMENT = 20;

  /** The bytes that may be read past the limit. All are line feeds, which end every token. */
  protected static final int SLACK = 32;

  private static final int FIRST_BYTES = 4 << 10;
  private static final int CRUISING_BYTES = 128 << 10;

  /** Room to see what follows a board of the greatest size. */
  private static final int LOOKAHEAD_BYTES = 1 << 10;

  protected byte[] bytes = new byte[SLACK];
  protected int limit;

  /** The line that {@link #cut} has reached. */
  protected int line;

  /** Set by {@link #cut} when text beyond the limit might have changed its answer. */
  protected boolean starved;

  private final InputStream in;
  private Runnable beforeMove = () -> {};
  private long base;
  private int start;
  private int end;
  private int firstLine;
  private boolean drained;
  private boolean skipping;
  private @Nullable String refusal;

  /** A lexer of a stream whose first byte has this offset and line in the whole text. */
  protected Lexer(InputStream in, long offset, int line) {
    this.in = in;
    this.base = offset;
    this.line = line;
  }

  /** Takes in the stretch that starts at an index, counting its lines; returns its end. */
  protected abstract int cut(int from);

  /** Forgets what {@link #cut} found. */
  protected abstract void clear();

  /** Whether, after text that was too long to read, a board may start at this index. */
  protected abstract boolean resumesAt(int index);

  /** The bytes in the longest tag or value that {@link #cut} found. */
  protected abstract int longestTag();

  /** The words and lines of the board that {@link #cut} found; else 0. */
  protected abstract int words();

  /** Moves to the next stretch; false at the end of the stream. */
  public final boolean next() throws IOException {
    start = end;
    firstLine = line;
    refusal = null;
    while (true) {
      if (start == limit && drained) {
        return false;
      }
      if (start < limit && attempt()) {
        if (end - start > MAX_TAG_BYTES) {
          refuseExcess();
        }
        return true;
      }
      line = firstLine;
      if (limit - start >= MAX_BOARD_BYTES + LOOKAHEAD_BYTES) {
        refusal = "is longer than " + (MAX_BOARD_BYTES >> 20) + " MB";
        skipping = true;
        skip(start + MAX_BOARD_BYTES);
        return true;
      }
      refill();
    }
  }

  private void refuseExcess() {
    if (longestTag() > MAX_TAG_BYTES) {
      refusal = "has a tag of over " + (MAX_TAG_BYTES >> 10) + " KB";
      clear();
    } else if (words() > MAX_WORDS) {
      refusal = "has over " + MAX_WORDS + " words and lines";
      clear();
    }
  }

  private boolean attempt() {
    if (skipping) {
      skip(start + 1);
      return end > start;
    }
    clear();
    starved = false;
    end = Math.min(cut(start), limit);
    return drained || end < limit && !starved;
  }

  /** Makes a stretch of text that is passed over, up to the first board from an index on. */
  private void skip(int from) {
    clear();
    int stop = drained ? limit : limit - SLACK;
    for (end = start; end < stop && skipping; end++) {
      line += Lines.endsLine(bytes, end) ? 1 : 0;
      skipping = end + 1 < from || !resumesAt(end + 1);
    }
  }

  private void refill() throws IOException {
    beforeMove.run();
    int kept = limit - start;
    // Reading at least as much as is kept makes the retries linear in a board's length.
    int wanted = Math.max(2 * kept, Math.min(4 * limit, CRUISING_BYTES));
    int room = Math.min(Math.max(wanted, FIRST_BYTES), MAX_BOARD_BYTES + LOOKAHEAD_BYTES);
    byte[] next = room + SLACK > bytes.length ? new byte[room + SLACK] : bytes;
    System.arraycopy(bytes, start, next, 0, kept);
    bytes = next;
    base += start;
    start = 0;
    limit = kept;
    while (limit < room && !drained) {
      int count = in.read(bytes, limit, room - limit);
      drained = count < 0;
      limit += Math.max(count, 0);
    }
    Arrays.fill(bytes, limit, limit + SLACK, (byte) '\n');
  }

  /** Names what to run just before earlier stretches leave the buffer. */
  public final void beforeMove(Runnable action) {
    beforeMove = action;
  }

  /** The buffer that holds the stretch. */
  public final byte[] bytes() {
    return bytes;
  }

  /** Where the stretch starts. */
  public final int start() {
    return start;
  }

  /** Where the stretch ends. */
  public final int end() {
    return end;
  }

  /** The place in the whole text of an index. */
  public final long offset(int index) {
    return base + index;
  }

  /** The line on which the stretch starts. */
  public final int firstLine() {
    return firstLine;
  }

  /** The line on which the next stretch starts. */
  public final int nextLine() {
    return line;
  }

  /**
   * Whether the stretch starts a board that is over a limit. Nothing is found in it, nor in the
   * stretches that hold the rest of that board.
   */
  public final boolean isOversized() {
    return refusal != null;
  }

  /** Why a board that {@link #isOversized} is not read; empty for any other. */
  public final String refusal() {
    return refusal == null ? "" : "the deal " + refusal + ", and is skipped";
  }

  /** Whether the next stretch is still part of a board that was too long. */
  public final boolean isSkipping() {
    return skipping;
  }
}
