package org.kibitz.notation.io;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;

/**
 * A buffer that slides over a {@link Source}, for one thread. A reader parses from {@link #bytes}
 * up to {@link #limit}; when a game runs past the limit it calls {@link #slide} with the game's
 * start and tries again. The window starts small, for opening one game, and grows as it moves.
 */
public final class ByteWindow implements Closeable {
  /** The most text that one game may have. */
  public static final int MAX_GAME_BYTES = 16 << 20;

  /** This many zero bytes follow the limit, so that a reader may look ahead without a test. */
  public static final int SLACK = 32;

  private static final int FIRST_BYTES = 8 << 10;

  /** A text up to this long is read at once, since a second read costs more than the copying. */
  private static final int SMALL_TEXT_BYTES = 32 << 10;

  /** Large enough to make reads cheap, small enough to stay in the processor's cache. */
  private static final int CRUISING_BYTES = 128 << 10;

  private final Source source;
  private final Supply supply;
  private final Progress progress;
  private byte[] bytes = new byte[SLACK];
  private long start;
  private int limit;

  /** The last place in the window whose line is known, or -1. */
  private int counted = -1;

  private int countedLine;

  ByteWindow(Source source, Supply supply, long start, Progress progress) {
    this.source = source;
    this.supply = supply;
    this.start = start;
    this.progress = progress;
  }

  /** The buffer. Sliding may replace it. */
  public byte[] bytes() {
    return bytes;
  }

  /** How many bytes of the buffer are the file's. */
  public int limit() {
    return limit;
  }

  /** Whether the limit is the end of the file. */
  public boolean atEnd() {
    return start + limit >= source.size();
  }

  /** The place in the file of an index in the buffer. */
  public long offset(int index) {
    return start + index;
  }

  /** The line, counted from 1, of an index. Lines are counted only when asked for. */
  public int line(int index) throws IOException {
    if (counted < 1 || index < counted) {
      countedLine = source.line(offset(index));
    } else {
      countedLine += Bytes.lineEnds(bytes, counted, index, bytes[counted - 1] == '\r');
    }
    counted = index;
    return countedLine;
  }

  /**
   * Moves the bytes from {@code keep} on to index 0 and reads more after them. Reports progress,
   * and throws a {@link CancellationException} when cancelled.
   *
   * @return false, with nothing moved, at the end of the file or when {@link #MAX_GAME_BYTES} are
   *     kept already; {@link #atEnd} tells which
   */
  public boolean slide(int keep) throws IOException {
    int kept = limit - keep;
    if (atEnd() || kept >= MAX_GAME_BYTES) {
      return false;
    }
    progress.reached(offset(keep), source.size());
    progress.checkCancelled();
    // Reading at least as much as is kept makes a reader's retries linear in a game's length.
    int wanted = Math.max(2 * kept, Math.min(4 * limit, CRUISING_BYTES));
    int least = source.size() <= SMALL_TEXT_BYTES ? SMALL_TEXT_BYTES : FIRST_BYTES;
    int room =
        (int) Math.min(Math.clamp(wanted, least, MAX_GAME_BYTES), source.size() - offset(keep));
    byte[] next = room + SLACK > bytes.length ? new byte[room + SLACK] : bytes;
    System.arraycopy(bytes, keep, next, 0, kept);
    bytes = next;
    start += keep;
    counted = -1;
    limit = room;
    supply.readFully(start + kept, bytes, kept, limit - kept);
    Arrays.fill(bytes, limit, limit + SLACK, (byte) 0);
    return true;
  }

  @Override
  public void close() throws IOException {
    supply.close();
  }
}
